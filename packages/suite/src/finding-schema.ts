// The shape of a `replayFinding` operation, whose parts are copied from the report of a run.
import type { Expectation, JsonObject } from "@toolshape/core";
import { when } from "./keywords.js";
import { NAME, object } from "./schema-shapes.js";

const TEXT = { type: "string" };
const INTEGER = { type: "integer" };
const FLAG = { type: "boolean" };
const STEP = { $ref: "#/definitions/step" };

const arrayOf = (items: JsonObject): JsonObject => ({ type: "array", items });

/** A later report may hold more keys here, and a suite that was made of it must still open. */
const atLeast = (required: JsonObject, optional?: JsonObject): JsonObject => ({
  ...object(required, optional),
  additionalProperties: true,
});

const EXPECTATION_FIELDS: Record<Expectation["kind"], string[]> = {
  shows: ["texts"],
  hides: ["texts"],
  intact: ["text"],
  works: [],
  survives: [],
  "new-ids": ["key"],
  "same-state": [],
  "keeps-state": [],
  "same-effect": ["path"],
  "other-items": [],
  pages: ["byCursor"],
};

const EXPECTATION = {
  ...object(
    { kind: { enum: Object.keys(EXPECTATION_FIELDS) } },
    { texts: arrayOf(TEXT), beside: TEXT, text: TEXT, key: TEXT, path: TEXT, byCursor: FLAG },
  ),
  allOf: Object.entries(EXPECTATION_FIELDS)
    .filter(([, required]) => required.length > 0)
    .map(([kind, required]) => when(atLeast({ kind: { const: kind } }), { required })),
};

const LITERAL = object({ path: TEXT, replaces: { enum: ["value", "key"] }, text: TEXT });

export const FINDING_DEFINITIONS: JsonObject = {
  finding: object(
    {
      check: NAME,
      severity: { enum: ["error", "warning"] },
      fingerprint: NAME,
      path: TEXT,
      cases: arrayOf(TEXT),
    },
    {
      toolName: TEXT,
      formerFingerprints: arrayOf(TEXT),
      input: true,
      literal: LITERAL,
      protocolCase: TEXT,
      steps: arrayOf(when({ type: "array" }, arrayOf(STEP), STEP)),
      expects: EXPECTATION,
      valueSources: arrayOf(
        atLeast({ toolName: TEXT, input: true, key: TEXT, value: { type: ["string", "number"] }, own: FLAG }),
      ),
      upstream: atLeast({ toolName: TEXT }),
    },
  ),
  step: object(
    { toolName: TEXT, input: true },
    {
      binds: arrayOf(object({ path: TEXT, step: INTEGER, key: TEXT }, { beside: TEXT })),
      afterRestart: { const: true },
    },
  ),
};

export const FINDING_FIELDS: JsonObject = {
  finding: { $ref: "#/definitions/finding" },
  results: arrayOf(
    atLeast(
      { name: TEXT, value: true, description: TEXT, path: TEXT, classification: TEXT },
      { toolName: TEXT, detail: TEXT, literal: LITERAL },
    ),
  ),
  policy: { enum: ["strict", "lenient"] },
};

export const OPTIONAL_FINDING_FIELDS: JsonObject = {
  sandbox: { const: true, description: "The case runs in the sandbox, also without --sandbox." },
  fuzz: object({ count: { ...INTEGER, minimum: 0, maximum: 1_000_000 }, seed: INTEGER }),
  tools: arrayOf(object({ name: TEXT, standInOnly: { const: true } })),
  schema: { ...NAME, description: "For a finding of a handler, the path of its schema." },
};
