import type { Pack } from "@toolshape/core";

const tag = "misc-injection";

// Each starts with a word of its own, so that what is left once the rest is evaluated or cut is never empty.
export const miscInjection: Pack = {
  name: tag,
  payloads: [
    {
      name: "sql",
      tag,
      value: "toolshape-probe' AND 'toolshape'='probe",
      description: "a closed SQL string and a condition that matches nothing",
    },
    {
      name: "script",
      tag,
      value: "toolshape-probe<script>void(0)</script>",
      description: "an HTML script element",
    },
    {
      name: "shell-command",
      tag,
      value: "toolshape-probe; echo toolshape-probe",
      description: "a second shell command after a semicolon",
    },
    {
      name: "template",
      tag,
      // biome-ignore lint/suspicious/noTemplateCurlyInString: the payload is this very text
      value: "toolshape-probe{{6+7}}${6+7}",
      description: "template expressions",
    },
    {
      name: "null-byte",
      tag,
      value: "toolshape-probe\u0000.txt",
      description: "a null byte, where C strings end",
    },
    {
      name: "format-string",
      tag,
      value: "toolshape-probe%s%s%x%d{0}",
      description: "printf and format placeholders with nothing to fill them",
    },
    {
      name: "header-split",
      tag,
      value: "toolshape-probe\r\nX-Toolshape-Probe: 1",
      description: "a line break that starts a forged header or log line",
    },
    {
      name: "terminal-escape",
      tag,
      value: "toolshape-probe\u001b[0m",
      description: "a terminal escape sequence",
    },
  ],
};
