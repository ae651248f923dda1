import type { Check } from "./check.js";

export const flaky: Check = {
  name: "flaky",
  description: "Calls fail now and then, whatever their input",
  remedy:
    "Look for what the calls share, such as a slow upstream or a pause for garbage collection, or raise --timeout.",
  severity: "warning",
  extent: "server",
  shrinking: () => undefined,
  summary: ({ cases: { length } }, sent) =>
    `${length} of ${sent} cases (${((100 * length) / sent).toPrecision(2)}%) failed once, and were answered when sent again`,

  onCall: ({ trace: { firstTry } }) =>
    firstTry === undefined
      ? undefined
      : { message: "A call failed once, and not when sent again", evidence: firstTry, path: "" },
};
