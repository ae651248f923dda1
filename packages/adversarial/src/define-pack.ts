import {
  closestName,
  isJsonObject,
  type Json,
  type JsonObject,
  type Pack,
  ToolshapeError,
} from "@toolshape/core";

interface Field {
  expected: string;
  accepts: (value: Json) => boolean;
  required?: true;
}

const isText = (value: Json): boolean => typeof value === "string" && value !== "";
const TEXT: Field = { expected: "text that is not empty", accepts: isText };

const PACK_FIELDS: Record<string, Field> = {
  $schema: TEXT,
  packVersion: { expected: "1, the only version that this toolshape reads", accepts: (value) => value === 1 },
  name: { ...TEXT, required: true },
  description: TEXT,
  payloads: {
    expected: "a list of at least one payload",
    accepts: (value) => Array.isArray(value) && value.length > 0,
    required: true,
  },
};

const PAYLOAD_FIELDS: Record<string, Field> = {
  name: {
    expected: "letters, digits, dots, hyphens and underscores",
    accepts: (value) => typeof value === "string" && /^[\p{L}\d._-]+$/u.test(value),
    required: true,
  },
  tag: { ...TEXT, required: true },
  value: {
    expected: "text or an object",
    accepts: (value) => typeof value === "string" || isJsonObject(value),
    required: true,
  },
  description: TEXT,
  properties: {
    expected: "a list of at least one property name",
    accepts: (value) => Array.isArray(value) && value.length > 0 && value.every(isText),
  },
  mustReject: { expected: "true or false", accepts: (value) => typeof value === "boolean" },
  proof: TEXT,
};

function* fieldProblems(object: JsonObject, fields: Record<string, Field>, place: string): Generator<string> {
  for (const key of Object.keys(object).filter((key) => !Object.hasOwn(fields, key))) {
    const meant = closestName(key, Object.keys(fields));
    yield `${place}${key}: unknown key${meant ? `; did you mean "${meant}"?` : ""}`;
  }
  for (const [key, { expected, accepts, required }] of Object.entries(fields)) {
    const value = object[key];
    if (value === undefined && required) yield `${place}${key}: missing; expected ${expected}`;
    if (value !== undefined && !accepts(value)) yield `${place}${key}: expected ${expected}`;
  }
}

function* problemsOf(pack: unknown): Generator<string> {
  if (!isJsonObject(pack)) return yield "expected an object with a name and payloads";
  yield* fieldProblems(pack, PACK_FIELDS, "");
  const names = new Map<Json | undefined, string>();
  for (const [index, payload] of (Array.isArray(pack.payloads) ? pack.payloads : []).entries()) {
    const place = `payloads[${index}]`;
    if (!isJsonObject(payload)) {
      yield `${place}: expected an object with a name, a tag and a value`;
      continue;
    }
    yield* fieldProblems(payload, PAYLOAD_FIELDS, `${place}.`);
    const { name, value = "", proof } = payload;
    if (name !== undefined && names.has(name))
      yield `${place}.name: "${name}" is also the name of ${names.get(name)}`;
    names.set(name, place);
    const text = typeof value === "string" ? value : JSON.stringify(value);
    if (typeof proof === "string" && proof !== "" && text.includes(proof)) {
      yield `${place}.proof: the value holds this text, so an echo would pass for a proof`;
    }
  }
}

/**
 * Types and validates a payload pack, and returns it.
 * @param source Where the pack came from, such as its file, for the error message.
 */
export function definePack(pack: Pack, source?: string): Pack {
  const problems = [...problemsOf(pack)];
  if (problems.length === 0) return pack;
  throw new ToolshapeError(
    "bad-pack",
    `The payload pack${source ? ` ${source}` : ""} is not valid:\n${problems.map((problem) => `  ${problem}`).join("\n")}`,
    "A pack is { name, payloads: [{ name, tag, value }] }. Mend the places listed.",
  );
}
