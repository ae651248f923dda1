import { isJsonObject } from "@toolshape/core";
import type { SchemaNote } from "@toolshape/generator";
import type { Fault } from "../checks/check.js";
import type { Trial } from "../judging/trial.js";
import type { Examiner, ExaminerParts } from "./examiner.js";
import { faultsIn } from "./faults.js";

/** The faults of a tool as a whole. */
export function toolFaults(
  { checks, redaction, refusals }: Pick<ExaminerParts, "checks" | "redaction" | "refusals">,
  { subject, control }: Examiner,
  schemaNotes: readonly SchemaNote[],
  plain: Trial | undefined,
): Promise<Fault[]> {
  const { type, properties } = isJsonObject(subject.inputSchema)
    ? subject.inputSchema
    : { type: undefined, properties: undefined };
  const takesInput = type !== "object" || Object.keys(properties ?? {}).length > 0;
  const context = { subject, control, quote: redaction.quote, unknownTool: refusals.ofUnknownTool };
  return faultsIn(checks, (check) => check.onTool, { schemaNotes, plain, takesInput }, context);
}
