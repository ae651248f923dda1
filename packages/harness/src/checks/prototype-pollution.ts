import type { Check } from "./check.js";

export const prototypePollution: Check = ({ outcome: { polluted = [] } }, { quote }) => {
  if (polluted.length === 0) return undefined;
  return {
    check: "prototype-pollution",
    severity: "error",
    message: "The input changes Object.prototype, and so every object in the process",
    evidence: `Object.prototype was given: ${quote(polluted.join(", "))}`,
    extent: "tool",
    remedy: 'Skip the keys "__proto__" and "constructor" when merging, or keep such data in a Map.',
  };
};
