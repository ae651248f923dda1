import { validateHeaderName, validateHeaderValue } from "node:http";
import { isJsonObject, type Json, valueAt } from "@toolshape/core";

type Check = (value: Json | undefined) => boolean;

const isText: Check = (value) => typeof value === "string";
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);

const isBody: Check = (body) =>
  isJsonObject(body) &&
  Object.keys(body).length === 1 &&
  ("json" in body || isText(body.text) || isText(body.base64));

const isHeaders: Check = (headers) => {
  if (!isJsonObject(headers) || !Object.values(headers).flat().every(isText)) return false;
  try {
    for (const [name, value] of Object.entries(headers)) {
      validateHeaderName(name);
      validateHeaderValue(name, String(value));
    }
    return true;
  } catch {
    return false;
  }
};

const isResponse: Check = (response) => {
  const status = valueAt(response, "/status");
  return typeof status === "number" && Number.isInteger(status) && status >= 200 && status <= 999;
};

const BODY = 'an object with one of "json", "text" and "base64"';

const RULES: [place: string, check: Check, expected: string][] = [
  ["request.method", isText, "text"],
  ["request.url", isText, "text"],
  ["request.body", optional(isBody), BODY],
  ["response", optional(isResponse), "an object with a status from 200 to 999"],
  ["response.statusText", optional(isText), "text"],
  ["response.redirectedTo", optional(isText), "text"],
  ["response.headers", optional(isHeaders), "HTTP header names, each with text or a list of texts"],
  ["response.body", optional(isBody), BODY],
  ["error", optional((error) => isText(valueAt(error, "/message"))), "an object with a message"],
];

/** Why `call`, which a person may have edited, cannot be replayed, if it cannot. */
export function callProblem(call: Json): string | undefined {
  const broken = RULES.find(([place, check]) => !check(valueAt(call, `/${place.replace(".", "/")}`)));
  if (broken) return `${broken[0]}: expected ${broken[2]}`;
  const hasEnding = ["/response", "/error", "/unfinished"].some((pointer) => valueAt(call, pointer));
  return hasEnding ? undefined : "response: missing";
}
