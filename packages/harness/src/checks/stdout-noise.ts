import type { Check, Fault } from "./check.js";

export function noiseFault(when: string, evidence: string): Fault {
  return {
    check: "stdout-noise",
    severity: "error",
    message: `The server writes to stdout ${when}, which corrupts the protocol stream`,
    evidence,
    extent: "tool",
    path: "",
    remedy: "Log to stderr.",
  };
}

export const stdoutNoise: Check = ({ outcome: { noise = [] } }, { subject, quote, signatureOf }) => {
  const [first] = noise;
  if (first === undefined) return undefined;
  const opening = signatureOf(first.replaceAll(subject.name ?? "", "")).split(" ", 2);
  return { ...noiseFault("during a call", quote(noise.join("\n"))), sharedCause: opening.join(" ") };
};
