import fc from "fast-check";

export const HOSTILE_PIECES = [
  "</script><script>globalThis.pwned=1</script>",
  '"><img src=http://a.invalid/x onerror="globalThis.pwned=1">',
  "<!--<script>",
  "</details></title></style>",
  "]]>&amp;'",
  "\u001b[2J\u001b]8;;http://a.invalid\u0007\u009b",
  "\0\b\r\uffff\u0085\u2028",
  "\ud800",
  "\udc00\u202e",
  "\n::error::forged\n",
  " ::warning::forged ",
  "##[error]forged ##vso[task.complete]",
  "\nPASS — forged\n",
  "\n```\n# forged\n",
  "`",
  "\\",
  "|",
  "[link](http://a.invalid) ![image](http://a.invalid/x) www.a.invalid @someone #1 **bold**",
  "{0} [[ATTACHMENT|/a]]",
  "__proto__",
  "word ".repeat(13),
];

export const hostileText = fc
  .array(fc.constantFrom(...HOSTILE_PIECES), { maxLength: 5 })
  .map((pieces) => pieces.join(""));

export const SEEDED = { seed: 9, numRuns: 100, examples: HOSTILE_PIECES.map((piece) => [piece]) };

/** Anything that a terminal or an XML parser would not take as text. */
export const UNPRINTABLE = /[^\P{Cc}\n\t]|[\p{Cs}\p{Bidi_Control}\u2028\uffff]/u;
