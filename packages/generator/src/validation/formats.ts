import type { Json } from "@toolshape/core";
// The package's main entry would load a second copy of Ajv's vocabularies.
import { fullFormats } from "ajv-formats/dist/formats.js";

type Check = RegExp | ((value: never) => boolean);
const FORMATS = fullFormats as Record<string, true | Check | { type?: string; validate: Check }>;

// The `url` expression takes minutes on some texts of a few thousand characters.
const LONGEST_URL = 4096;

/** The check of a format for values of that type, unless the format is only an annotation there. */
export function formatCheck(name: string, type: string): ((value: Json) => boolean) | undefined {
  const format = Object.hasOwn(FORMATS, name) ? FORMATS[name] : undefined;
  if (format === undefined || format === true) return undefined;
  const { type: checkedType = "string", validate } = "validate" in format ? format : { validate: format };
  if (checkedType !== type) return undefined;
  if (!(validate instanceof RegExp)) return validate as (value: Json) => boolean;
  return (value) => validate.test(name === "url" ? String(value).slice(0, LONGEST_URL) : String(value));
}

export function hasFormat(name: string, value: Json): boolean {
  return formatCheck(name, typeof value)?.(value) ?? true;
}
