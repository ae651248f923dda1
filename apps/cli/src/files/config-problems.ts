import { closestName, isJsonObject, type Json, parsePointer, valueAt } from "@toolshape/core";
import { Ajv, type ErrorObject } from "ajv";
import { CONFIG_SCHEMA } from "./config-schema.js";

const TYPE_WORDS: Record<string, string> = {
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a map",
};

const suggest = (word: string, names: readonly string[]): string => {
  const meant = closestName(word, names);
  return meant ? `; did you mean "${meant}"?` : "";
};

/** `/ignore/0/check` reads `ignore[0].check`. */
function placeOf(config: Json, pointer: string, key?: string): string {
  let value: Json | undefined = config;
  let place = "";
  for (const segment of [...parsePointer(pointer), ...(key === undefined ? [] : [key])]) {
    place += Array.isArray(value) ? `[${segment}]` : `${place && "."}${segment}`;
    value = typeof value === "object" && value !== null ? Reflect.get(value, segment) : undefined;
  }
  return place || "the whole file";
}

function expectation({ keyword, params, parentSchema, message }: ErrorObject): string {
  if (keyword === "type")
    return [params.type]
      .flat()
      .map((type) => TYPE_WORDS[type])
      .join(" or ");
  if (keyword === "enum") return `one of ${params.allowedValues.join(", ")}`;
  if (keyword === "minimum") return `${params.limit} or more`;
  if (keyword === "exclusiveMinimum") return `more than ${params.limit}`;
  if (keyword === "maximum") return `${params.limit} or less`;
  // The schema says in a title what each pattern or constant stands for.
  return parentSchema?.title ?? message;
}

function describe(config: Json, error: ErrorObject): string {
  const { keyword, instancePath, params, parentSchema } = error;
  if (keyword === "additionalProperties") {
    const key = params.additionalProperty;
    const known = Object.keys(parentSchema?.properties ?? {});
    return `${placeOf(config, instancePath, key)}: unknown key${suggest(key, known)}`;
  }
  if (keyword === "required") {
    const key = params.missingProperty;
    return `${placeOf(config, instancePath, key)}: missing. ${parentSchema?.properties[key].description}`;
  }
  const value = valueAt(config, instancePath);
  const place = placeOf(config, instancePath);
  // The values of `env`, `header` and `values` may be secrets.
  const isShown = !/^(?:env|header|values)\b/.test(place) && !isJsonObject(value) && !Array.isArray(value);
  const got = isShown ? `, not ${JSON.stringify(value).slice(0, 60)}` : "";
  const names = params.allowedValues ?? parentSchema?.examples ?? [];
  const advice = typeof value === "string" && keyword !== "type" ? suggest(value, names) : "";
  return `${place}: expected ${expectation(error)}${got}${advice}`;
}

/** The one rule that a schema cannot state. */
function shardProblems(config: Json): string[] {
  const shard = valueAt(config, "/shard");
  const [index = 0, count = 0] = (typeof shard === "string" ? shard : "").split("/").map(Number);
  return count > 0 && index > count ? [`shard: there is no share ${index} of ${count}`] : [];
}

/** Each way in which `config` breaks the published schema, with its place. */
export function configProblems(config: Json): string[] {
  const ajv = new Ajv({ allErrors: true, verbose: true, strict: false, meta: false, validateSchema: false });
  const validate = ajv.compile(CONFIG_SCHEMA);
  validate(config);
  return [...new Set(validate.errors?.map((error) => describe(config, error))), ...shardProblems(config)];
}
