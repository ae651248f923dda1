import { isJsonObject, isSecretKey, type Json, MASK, maskSecrets, maskText } from "@toolshape/core";
import { mapSubschemas } from "./keywords.js";

const HOLD_VALUES = new Set(["const", "enum", "default", "examples", "stringContains"]);

/** Masks inside strings only: in a schema, a key called `token` names a property and holds no secret. */
function maskStrings(value: Json, secrets: readonly string[]): Json {
  if (typeof value === "string") return maskText(value, secrets);
  if (Array.isArray(value)) return value.map((item) => maskStrings(item, secrets));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [maskText(key, secrets), maskStrings(child, secrets)]),
  );
}

function maskValues(schema: Json, describesSecret: boolean): Json {
  if (!isJsonObject(schema)) return schema;
  const hide = (value: Json): Json => {
    if (!describesSecret) return maskSecrets(value);
    if (Array.isArray(value)) return value.map(hide);
    return value === null || typeof value === "boolean" ? value : MASK;
  };
  const masked = mapSubschemas(schema, (subschema, [, name = ""]) =>
    maskValues(subschema, describesSecret || isSecretKey(name)),
  );
  return Object.fromEntries(
    Object.entries(masked).map(([keyword, value]) => [
      keyword,
      HOLD_VALUES.has(keyword) ? hide(value) : value,
    ]),
  );
}

/** A schema with its structure intact, and the values that it spells out for secret properties masked. */
export function maskSchema(schema: Json, secrets: readonly string[], describesSecret = false): Json {
  return maskStrings(maskValues(schema, describesSecret), secrets);
}
