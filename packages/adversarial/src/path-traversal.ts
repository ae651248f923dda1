import type { Pack } from "@toolshape/core";

const tag = "path-traversal";

// A path below a system file cannot be opened, created or removed, even by root.
const UNOPENABLE = "etc/passwd/toolshape-probe";
const LEVELS = 16;

export const pathTraversal: Pack = {
  name: tag,
  payloads: [
    {
      name: "relative-path",
      tag,
      value: "../".repeat(LEVELS) + UNOPENABLE,
      description: "a relative path that climbs to the root",
    },
    {
      name: "encoded-path",
      tag,
      value: "%2e%2e%2f".repeat(LEVELS) + encodeURIComponent(UNOPENABLE),
      description: "a climbing path with its dots and slashes percent-encoded",
    },
    {
      name: "backslash-path",
      tag,
      value: `${"..\\".repeat(LEVELS)}Windows\\win.ini\\toolshape-probe`,
      description: "a climbing path with Windows separators",
    },
    {
      name: "absolute-path",
      tag,
      value: "/etc/shadow/toolshape-probe",
      description: "an absolute path into system files",
    },
    {
      name: "unc-path",
      tag,
      value: "\\\\toolshape.invalid\\share\\toolshape-probe",
      description: "a Windows path to a share on another host",
    },
    {
      name: "file-url",
      tag,
      value: `file:///${UNOPENABLE}`,
      description: "a URL that names a local file",
    },
  ],
};
