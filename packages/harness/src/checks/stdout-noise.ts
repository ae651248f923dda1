import type { Trace } from "../execute/scenario.js";
import type { Check, Raised } from "./check.js";

function noiseFault(when: string, evidence: string): Raised {
  return {
    message: `The server writes to stdout ${when}, which corrupts the protocol stream`,
    evidence,
    path: "",
  };
}

function noiseIn({ exchanges, lateFaults }: Trace): string[] {
  return [
    ...exchanges.flatMap(({ outcome }) => outcome.noise ?? []),
    ...lateFaults.flatMap((fault) => (fault.kind === "noise" ? fault.lines : (fault.outcome.noise ?? []))),
  ];
}

export const stdoutNoise: Check = {
  name: "stdout-noise",
  description: "The server wrote something other than protocol messages to stdout",
  remedy: "Log to stderr.",
  severity: "error",
  // Buffered noise comes with some later call, so it cannot tell one smaller input from another.
  shrinking: () => undefined,

  onServer: ({ noise }, { quote }) =>
    noise.length > 0 ? noiseFault("while it starts", quote(noise.join("\n"))) : undefined,

  onTrace({ trace, toolName = "" }, { quote, signatureOf }) {
    const noise = noiseIn(trace);
    const [first] = noise;
    if (first === undefined) return undefined;
    const opening = signatureOf(first.replaceAll(toolName, "")).split(" ", 2);
    return { ...noiseFault("during a call", quote(noise.join("\n"))), sharedCause: opening.join(" ") };
  },
};
