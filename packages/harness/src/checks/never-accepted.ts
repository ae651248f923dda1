import type { Json } from "@toolshape/core";
import type { Subject } from "../judging/subject.js";
import { saysBadOutput, saysBadResult } from "../wording/sdk.js";
import type { Check } from "./check.js";

function exampleLines({ kind, name = "" }: Subject, input: Json | undefined): string[] {
  const examples = `examples: [${JSON.stringify(input)}]`;
  if (kind === "handler") return [examples];
  return ["tools:", `  ${/^\w[\w.-]*$/.test(name) ? name : JSON.stringify(name)}:`, `    ${examples}`];
}

export const neverAccepted: Check = {
  name: "never-accepted",
  description: "No input succeeded, so the run proves little about the tool",
  remedy: "Give the tool an example that works, in the config.",
  severity: "warning",
  holdsFor: (reach) => reach?.validAccepted === 0,

  onTool({ subject, plain, plainInput }, { quote }) {
    if (plain?.reply.status !== "rejected") return undefined;
    const { text } = plain.reply;
    // A result that the SDK would not deliver is no refusal: the tool accepted its input.
    if (saysBadOutput(text, subject.outputSchema) || saysBadResult(text)) return undefined;
    return {
      message: "No valid input was accepted, so the run proves little about this tool",
      evidence: quote(text),
      remedy: ["Put values that work into toolshape.config.yaml:", ...exampleLines(subject, plainInput)].join(
        "\n",
      ),
      isOfPlainInput: true,
    };
  },
};
