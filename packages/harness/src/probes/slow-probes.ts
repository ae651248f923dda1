import type { Probe } from "./probe.js";

const tag = "misc-injection";

/** Takes a backtracking engine 2⁴⁸ steps on the text of `BACKTRACKING_TEXT`. */
export const BACKTRACKING_PATTERN = "^(a+)+$";

export const BACKTRACKING_TEXT: Probe = {
  name: "probe-backtracking",
  tag,
  value: `${"a".repeat(48)}!`,
  description: "a text that nearly matches a pattern with nested quantifiers",
};

export const SLOW_PROBES: readonly Probe[] = [
  BACKTRACKING_TEXT,
  {
    name: "probe-costly-expression",
    tag,
    // The power takes minutes to work out exactly, yet only 17 MB to hold. The division keeps the reply short.
    value: "(1/9**9**8)",
    description: "a power that is slow to work out",
  },
];
