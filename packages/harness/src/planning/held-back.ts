// Which inputs are not sent outside a sandbox, since they could reach what is the user's.
import { canonicalJson, isJsonObject, type Json, toPointer, type ValueSource } from "@toolshape/core";
import { leavesOf, withPart } from "../json-walk.js";
import type { Subject } from "../judging/subject.js";
import { lazy } from "../lazy.js";
import { isReference, phraseOf } from "../values/names.js";
import { CONSENT, CONTAINER, CONTENT, EXTENT, PLACE, REMARK } from "../wording/references.js";
import { type Part, partsOf } from "./input-parts.js";

/** A made-up id that no row of the user's is likely to have. */
export const UNLIKELY_ID = 2_000_000_011;

const LARGEST_LIKELY_ID = 1e9;

// Besides nothing at all, the texts that stand for a whole folder or match every name.
const BLANK = /^[\s\p{C}*%./\\~]*$/u;

const BRINGS_PROPERTIES = ["$ref", "allOf", "anyOf", "oneOf"];

/** Whether this run made the thing that a value names. */
export type IsOwn = (value: Json, key: string) => boolean;

export interface Caution {
  /** Whether `input` must not be sent. */
  holdsBack(input: Json): boolean;
  /** The parts of `input` that may name the user's data, or that the schema itself gave. */
  doubtfulParts(input: Json): Part[];
}

export function namesSomething(key: string): boolean {
  const phrase = phraseOf(key);
  return isReference(phrase) || CONTAINER.test(phrase);
}

export function madeBy(sources: readonly ValueSource[] = []): IsOwn {
  return (value) => sources.some((source) => source.own && source.value === value);
}

const isBlank = (value: Json): boolean =>
  typeof value === "string" ? BLANK.test(value) : typeof value === "object";

/** Zero is the first item of a list, a negative number counts from its end, and `parseInt` reads 1e21 as 1. */
function isSmallNumber(value: Json): boolean {
  if (typeof value === "number") return Number.parseInt(`${value}`, 10) < LARGEST_LIKELY_ID;
  return typeof value === "string" && Number(value) < LARGEST_LIKELY_ID;
}

const isExtent = (key: string): boolean => EXTENT.test(phraseOf(key)) && !namesSomething(key);
const isSetting = (key: string): boolean =>
  isExtent(key) || ([CONSENT, REMARK].some((words) => words.test(phraseOf(key))) && !namesSomething(key));

function missingKeys(input: Json, { violationsOf }: Subject): string[] {
  return violationsOf(input).flatMap(({ keyword, property }) =>
    keyword === "required" ? (property ?? []) : [],
  );
}

function isRequired({ key, keySegments }: Part, input: Json, subject: Subject): boolean {
  return missingKeys(withPart(input, keySegments, undefined), subject).includes(key);
}

/** `args.path || process.cwd()` takes false and 0 for no path too. */
function lacksPlace(input: Json, parts: readonly Part[], subject: Subject): boolean {
  const isPlace = (key: string): boolean => PLACE.test(phraseOf(key));
  const isEmpty = ({ value, segments }: Part): boolean =>
    isBlank(value) || (!value && breaksSchemaAt(input, segments, subject));
  return (
    missingKeys(input, subject).some(isPlace) ||
    parts.some((part) => isPlace(part.key) && isEmpty(part) && isRequired(part, input, subject))
  );
}

function breaksSchemaAt(input: Json, segments: readonly string[], { violationsOf }: Subject): boolean {
  const pointer = toPointer([...segments]);
  return violationsOf(input).some(({ path }) => path === pointer);
}

function mayNameUsersData({ value, key, segments }: Part, input: Json, subject: Subject): boolean {
  if (isBlank(value)) return !CONTENT.test(phraseOf(key));
  if (value === true || value === "true") {
    if (CONSENT.test(phraseOf(key)) || namesSomething(key)) return true;
  }
  // Where a number belongs, true is row 1 and false row 0.
  return typeof value === "boolean" ? breaksSchemaAt(input, segments, subject) : isSmallNumber(value);
}

/** Whether every call would let the tool destroy all that it can, as with `clear_tasks({ status: "done" })`. */
export function cannotBeNarrowed({ destroysForReal, examples, inputSchema }: Subject): boolean {
  const schema = inputSchema as Json;
  if (!destroysForReal || examples.length > 0 || !isJsonObject(schema)) return false;
  if (BRINGS_PROPERTIES.some((keyword) => keyword in schema)) return false;
  return Object.entries(isJsonObject(schema.properties) ? schema.properties : {}).every(
    ([key, property]) =>
      isSetting(key) || (isJsonObject(property) && (property.type === "boolean" || "enum" in property)),
  );
}

/** What came from the user's examples and values, or from what this run made, is never a reason to hold an input back. */
export function cautionFor(subject: Subject, isOwn: IsOwn): Caution {
  const { examples, values, writesForReal, destroysForReal } = subject;
  const schema = subject.inputSchema as Json;
  const given = lazy(() => [...examples, { ...values }].flatMap(partsOf));
  const stated = lazy(() => new Set(leavesOf(schema)));
  const declared = lazy(() => new Set(leavesOf(schema, { keys: true })));
  const isKnown = ({ value, key }: Part): boolean =>
    isOwn(value, key) ||
    given().some((each) => each.key === key && canonicalJson(each.value) === canonicalJson(value));
  // A schema's member, default or example, such as "main", is likely to exist.
  const isStated = ({ value }: Part): boolean => typeof value === "string" && stated().has(value);

  /** A switch, a member such as "done" and a key that the tool ignores all leave it free to take everything. */
  function narrows(part: Part, input: Json): boolean {
    const { value, key, segments } = part;
    if (typeof value === "boolean" || isBlank(value) || isSetting(key)) return false;
    if (isKnown(part)) return true;
    if (isStated(part) || !declared().has(segments[0] ?? "")) return false;
    // An optional property of the wrong type may be ignored too.
    return !breaksSchemaAt(input, segments, subject) || isRequired(part, input, subject);
  }

  function holdsBack(input: Json): boolean {
    if (!writesForReal || examples.some((example) => canonicalJson(example) === canonicalJson(input)))
      return false;
    const parts = partsOf(input);
    const madeUp = parts.filter((part) => !isKnown(part));
    if (lacksPlace(input, madeUp, subject)) return true;
    if (!destroysForReal) return false;
    // From a real row on, a made-up count would take the rows after it too.
    const mustNarrow = madeUp.some(({ key, value }) => isExtent(key) && value !== false) ? madeUp : parts;
    return (
      madeUp.some(
        (part) => mayNameUsersData(part, input, subject) || (isStated(part) && namesSomething(part.key)),
      ) ||
      missingKeys(input, subject).some((key) => !CONTENT.test(phraseOf(key))) ||
      !mustNarrow.some((part) => narrows(part, input))
    );
  }

  return {
    holdsBack,
    doubtfulParts: (input) =>
      partsOf(input).filter(
        (part) => !isKnown(part) && (isStated(part) || mayNameUsersData(part, input, subject)),
      ),
  };
}
