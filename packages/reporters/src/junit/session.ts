import type { TestCase } from "./xml.js";

/** A failed test case for the requests that a replayed session could not answer, if there are any. */
export function sessionCases(misses: readonly string[] = []): TestCase[] {
  const [message] = misses;
  if (message === undefined) return [];
  return [
    {
      name: "the session answers every request",
      ending: { element: "failure", type: "session-miss", message, text: misses.join("\n") },
    },
  ];
}
