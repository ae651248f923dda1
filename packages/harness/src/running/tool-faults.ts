import type { Json } from "@toolshape/core";
import type { SchemaNote } from "@toolshape/generator";
import type { Fault } from "../checks/check.js";
import { saysBadOutput, saysBadResult } from "../judging/sdk-wording.js";
import { pathOf } from "../judging/slip.js";
import type { Subject } from "../judging/subject.js";
import type { Trial } from "../judging/trial.js";

type Quote = (text: string) => string;

const SCHEMA_PROBLEM = { check: "schema-problem", severity: "warning", extent: "property" } as const;

/** The parts of the schema that are broken or could not be tested, and the examples that break it. */
export function schemaProblems(subject: Subject, notes: readonly SchemaNote[], quote: Quote): Fault[] {
  const ofSchema = notes.map(({ path, schemaPath, keyword, message }) => ({
    ...SCHEMA_PROBLEM,
    path,
    message: quote(message),
    evidence: `in the schema at ${schemaPath || "#"}`,
    cause: `${keyword} ${schemaPath}`,
  }));
  const ofExamples = subject.examples.flatMap((example, index) =>
    subject
      .violationsOf(example)
      .slice(0, 1)
      .map((violation) => ({
        ...SCHEMA_PROBLEM,
        path: pathOf(violation),
        message: `Example ${index + 1} in the config breaks the schema, so it was not used`,
        evidence: quote(`${violation.path} ${violation.message}`),
        cause: `example ${index + 1}`,
      })),
  );
  return [...ofSchema, ...ofExamples];
}

/** A result that the SDK would not deliver is no refusal: the tool accepted its input. */
export function isRefusal({ reply: { stance, text } }: Trial, { outputSchema }: Subject): boolean {
  return stance === "rejected" && !saysBadOutput(text, outputSchema) && !saysBadResult(text);
}

/** @param error What the tool said to `input`, its plainest valid one. */
export function neverAccepted({ name }: Subject, input: Json, error: string): Fault {
  const examples = `examples: [${JSON.stringify(input)}]`;
  const lines =
    name === undefined
      ? [examples]
      : ["tools:", `  ${/^\w[\w.-]*$/.test(name) ? name : JSON.stringify(name)}:`, `    ${examples}`];
  return {
    check: "never-accepted",
    severity: "warning",
    message: "No valid input was accepted, so the run proves little about this tool",
    evidence: error,
    extent: "tool",
    remedy: ["Put values that work into toolshape.config.yaml:", ...lines].join("\n"),
  };
}
