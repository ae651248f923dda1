import { CHECK_NAMES, type JsonObject } from "@toolshape/core";
import { keyOf } from "../arguments/flag-values.js";
import { FLAG_ROWS, FLAGS } from "../arguments/flags.js";
import { MILLISECONDS, TEXT_SCHEMA } from "../arguments/value-types.js";

const POINTER = { type: "string", title: 'a JSON pointer such as "/query"', pattern: "^(/|$)" };
const EXAMPLES = { type: "array" };
const POINTERS = { type: "array", items: POINTER };

/** A schema's own description, which says how a value is written, follows what the key means. */
function described(meaning: string, { description, ...schema }: JsonObject): JsonObject {
  return { description: description ? `${meaning} ${description}` : meaning, ...schema };
}

const TOOL = {
  type: "object",
  additionalProperties: false,
  properties: {
    examples: described("Inputs known to work. The other cases vary these.", EXAMPLES),
    timeout: described("How long a call of this tool may take.", MILLISECONDS.schema),
    freeText: described("The properties where a payload may be accepted under any policy.", POINTERS),
  },
};

const IGNORE_RULE = {
  type: "object",
  additionalProperties: false,
  required: ["check", "reason"],
  properties: {
    // Users add checks, so these names are only for an editor to offer.
    check: described("Name the check whose findings are ignored.", {
      ...TEXT_SCHEMA,
      examples: [...CHECK_NAMES],
    }),
    tool: described("Only this tool's findings. Default: every tool's.", TEXT_SCHEMA),
    path: described("Only the findings at this place in the input. Default: anywhere.", POINTER),
    reason: described("Say why the finding is acceptable.", TEXT_SCHEMA),
  },
};

const SET_UP_CALL = {
  type: "object",
  additionalProperties: false,
  required: ["toolName", "input"],
  properties: {
    toolName: described("The tool to call.", TEXT_SCHEMA),
    input: described("Its arguments.", { type: "object" }),
  },
};

const FLAG_KEYS = FLAG_ROWS.filter(([, { config }]) => config !== false).map(([name, { takes, help }]) => [
  keyOf(name),
  described(`${help}${name.startsWith("no-") ? ", if this is false" : ""}.`, takes.schema),
]);

/** What a config may hold. `config.schema.json` is written from this, for editors. */
export const CONFIG_SCHEMA = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "toolshape config",
  description:
    "toolshape.config.json or .yaml. A flag on the command line takes precedence over its key here.",
  type: "object",
  additionalProperties: false,
  properties: {
    $schema: described("The path of this schema, for editors.", { type: "string" }),
    configVersion: described("The version of this format.", { title: "1", const: 1 }),
    tools: described("Settings for single tools, by name.", { type: "object", additionalProperties: TOOL }),
    values: described("By name, a property's value for all of a server's tools.", { type: "object" }),
    ignore: described("Findings to leave out of the verdict.", { type: "array", items: IGNORE_RULE }),
    setup: described("Calls to make after each start of a server.", { type: "array", items: SET_UP_CALL }),
    examples: described("Inputs known to work, for a handler with a bare schema.", EXAMPLES),
    freeText: described(
      "The properties where a payload may be accepted under any policy, for a handler with a bare schema.",
      POINTERS,
    ),
    ...Object.fromEntries(FLAG_KEYS),
    packs: described("Another name for pack.", FLAGS.pack.takes.schema),
  },
};
