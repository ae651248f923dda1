import type { Assertion, JsonObject, SuiteCase } from "@toolshape/core";
import { FINDING_DEFINITIONS, FINDING_FIELDS, OPTIONAL_FINDING_FIELDS } from "./finding-schema.js";
import { KEYWORDS, when } from "./keywords.js";
import { NAME, object } from "./schema-shapes.js";

type OperationType = SuiteCase["operation"]["type"];

const SCHEMA = { $ref: "#/definitions/schema" };
// A longer delay overflows a timer, which then fires at once.
const TIMEOUT = { type: "integer", minimum: 1, maximum: 2 ** 31 - 1 };

const OPERATION_FIELDS: Record<OperationType, JsonObject> = {
  listTools: {},
  callTool: { tool: NAME, input: { type: "object" } },
  replayFinding: FINDING_FIELDS,
};

const ASSERTION_FIELDS: Record<Assertion["type"], JsonObject> = {
  toolExists: { tool: NAME },
  isError: { expected: { type: "boolean" } },
  bodyMatchesSchema: { schema: SCHEMA },
  rejected: {},
  structuredContentMatchesSchema: { schema: SCHEMA },
  mended: {},
};

const ASSERTIONS_ON: Record<OperationType, Assertion["type"][]> = {
  listTools: ["toolExists"],
  callTool: ["isError", "bodyMatchesSchema", "rejected", "structuredContentMatchesSchema"],
  replayFinding: ["mended"],
};

function having(key: string, schema: JsonObject): JsonObject {
  return { type: "object", required: [key], properties: { [key]: schema } };
}

/** An object whose `type` decides its other fields. */
function union(
  fieldsByType: Record<string, JsonObject>,
  optionalByType: Record<string, JsonObject> = {},
): JsonObject {
  const variants = Object.entries(fieldsByType).map(([type, fields]) =>
    when(having("type", { const: type }), object({ type: true, ...fields }, optionalByType[type])),
  );
  return { ...having("type", { enum: Object.keys(fieldsByType) }), allOf: variants };
}

function listOf(definition: string): JsonObject {
  return { type: "array", minItems: 1, items: { $ref: `#/definitions/${definition}` } };
}

function fittingAssertions([operation, assertions]: [string, string[]]): JsonObject {
  const misfits = Object.keys(ASSERTION_FIELDS).filter((type) => !assertions.includes(type));
  const type = { not: { enum: misfits }, description: `a ${operation} case takes ${assertions.join(", ")}` };
  return when(having("operation", having("type", { const: operation })), {
    properties: { assertions: { items: { properties: { type } } } },
  });
}

/** The shape of a suite file. It is published as suite.schema.json, which a test holds equal to it. */
export const SUITE_SCHEMA: JsonObject = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "toolshape suite",
  ...object(
    { schemaVersion: { const: 1 }, id: NAME, name: NAME, cases: listOf("case") },
    {
      $schema: { type: "string" },
      defaultTimeoutMs: { ...TIMEOUT, description: "Milliseconds for each case. Default: 10000." },
      approval: { description: "Accepted, and changes no verdict." },
    },
  ),
  definitions: {
    case: {
      ...object(
        {
          id: { ...NAME, description: "Unique within the suite." },
          name: NAME,
          operation: union(OPERATION_FIELDS, { replayFinding: OPTIONAL_FINDING_FIELDS }),
          assertions: listOf("assertion"),
        },
        { timeoutMs: { ...TIMEOUT, description: "Milliseconds for this case, whatever --timeout says." } },
      ),
      allOf: Object.entries(ASSERTIONS_ON).map(fittingAssertions),
    },
    assertion: union(ASSERTION_FIELDS),
    ...FINDING_DEFINITIONS,
    schema: {
      type: ["object", "boolean"],
      properties: KEYWORDS,
      patternProperties: { "^x-": true },
      additionalProperties: false,
    },
  },
};
