// Finds what varies in a fault's message from call to call, such as a request id, by making the call again.
import type { Fault } from "../checks/check.js";
import { signatureOf } from "../judging/signature.js";
import type { Examined } from "./examiner.js";

const WORD = /([\w+/-]+)/;
// Messages that differ in more words than this are two messages.
const MOST_VARYING_WORDS = 3;
const LOOKS_LIKE_AN_ID = /\b(?=[\w-]{0,40}\d)(?=[\w-]{0,40}[A-Za-z])[\w-]{6}/;

/** `text` with a 0 for each word that `other` has differently. A signature does the same to numbers and hex ids. */
function withoutVarying(text: string, other: string): string {
  const [parts, others] = [text.split(WORD), other.split(WORD)];
  if (parts.length !== others.length) return text;
  const varies = parts.map(
    (part, index) => signatureOf(part, undefined) !== signatureOf(others[index] ?? "", undefined),
  );
  if (varies.filter(Boolean).length > MOST_VARYING_WORDS) return text;
  return parts.map((part, index) => (varies[index] ? "0" : part)).join("");
}

/**
 * Gives a function that takes out of each fault's cause what a second call words differently.
 * A cause that has once stayed the same costs no further call.
 */
export function createSteadier(
  steady: Set<string | undefined>,
): (
  examined: Examined,
  again: () => Promise<Examined>,
  sign: (message: string) => string,
) => Examined | Promise<Examined> {
  return (examined, again, sign) => {
    const { trial, faults } = examined;
    // To crash a second time costs a restart, so that is done only where there is reason to.
    const isInDoubt = ({ cause, causeText }: Fault): boolean =>
      causeText !== undefined &&
      !steady.has(cause) &&
      (trial.outcome.kind !== "crashed" || LOOKS_LIKE_AN_ID.test(causeText));
    if (trial.trace.circumstance || !faults.some(isInDoubt)) return examined;

    const steadied = (fault: Fault, repeated: readonly Fault[]): Fault => {
      const { check, extent, causeText } = fault;
      if (causeText === undefined) return fault;
      const other = repeated.find((each) => each.check === check)?.causeText;
      const cause = other === undefined ? fault.cause : sign(withoutVarying(causeText, other));
      if (cause === fault.cause) steady.add(cause);
      return cause === fault.cause
        ? fault
        : { ...fault, cause, formerly: fault.formerly ?? { extent, cause: fault.cause } };
    };
    return again().then((second) => ({
      trial,
      faults: faults.map((fault) => steadied(fault, second.faults)),
    }));
  };
}
