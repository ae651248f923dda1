import type { Check } from "./check.js";

export const prototypePollution: Check = {
  name: "prototype-pollution",
  description: "Input changed Object.prototype",
  remedy: 'Skip the keys "__proto__" and "constructor" when merging, or keep such data in a Map.',
  severity: "error",

  onCall({ outcome: { polluted } }, { quote }) {
    if (!polluted?.length) return undefined;
    return {
      message: "The input changes Object.prototype, and so every object in the process",
      evidence: `Object.prototype was given: ${quote(polluted.join(", "))}`,
    };
  },
};
