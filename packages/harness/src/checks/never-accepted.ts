import { isJsonObject, type Json } from "@toolshape/core";
import { signatureOf } from "../judging/signature.js";
import type { Subject } from "../judging/subject.js";
import { LOOKUP, SHUT_OUT, UNREACHABLE } from "../wording/refusals.js";
import { saysBadOutput, saysBadResult } from "../wording/sdk.js";
import type { Check } from "./check.js";

const SET_UP =
  "The tool lacks something that no input gives. Start the service that it needs, pass its key with --env NAME or --header, or replay a recording with --session.";

/** The input that was just refused would be no example, so each value is left for the user to fill in. */
function exampleRemedy({ kind, name = "" }: Subject, refused: Json | undefined): string {
  const blanks = isJsonObject(refused)
    ? Object.keys(refused).map((key) => `${JSON.stringify(key)}: <a real one>`)
    : [];
  const examples = `examples: [${blanks.length > 0 ? `{ ${blanks.join(", ")} }` : "<an input that works>"}]`;
  const tool = /^\w[\w.-]*$/.test(name) ? name : JSON.stringify(name);
  const lines = kind === "handler" ? [examples] : ["tools:", `  ${tool}:`, `    ${examples}`];
  return ["Put values that work into toolshape.config.yaml:", ...lines].join("\n");
}

export const neverAccepted: Check = {
  name: "never-accepted",
  description: "No input succeeded, so the run proves little about the tool",
  remedy: "Give the tool an example that works, or all tools a property under `values`, in the config.",
  severity: "warning",
  followsFrom: "broken-tool",
  holdsFor: (reach) => reach?.validAccepted === 0,
  isShared: ({ tools }) => tools > 1,

  onTool({ plain, takesInput }, { subject, quote }) {
    if (plain?.reply.status !== "rejected") return undefined;
    const { text } = plain.reply;
    // A result that the SDK would not deliver is no refusal: the tool accepted its input.
    if (saysBadOutput(text, subject.outputSchema) || saysBadResult(text)) return undefined;
    const evidence = quote(text);
    const needsSetUp = !takesInput || UNREACHABLE.test(text) || (SHUT_OUT.test(text) && !LOOKUP.test(text));
    return {
      message: "No valid input was accepted, so the run proves little about the tool",
      evidence,
      remedy: needsSetUp ? SET_UP : exampleRemedy(subject, plain.testCase.value),
      sharedCause: signatureOf(evidence.replaceAll(subject.name ?? "", ""), plain.input),
      isOfPlainInput: true,
    };
  },
};
