import {
  type Case,
  type Json,
  type Note,
  parsePointer,
  type Tool,
  toPointer,
  valueAt,
  wordsOf,
} from "@toolshape/core";
import { generateCases } from "@toolshape/generator";
import { withValueAt } from "../../json-walk.js";
import { propertyNameAt } from "../../judging/property-description.js";
import { succeeded, type Trial } from "../../judging/trial.js";
import { lazy } from "../../lazy.js";
import { partsOf } from "../../planning/input-parts.js";
import { declaresHints, nounOf } from "../../planning/tool-role.js";
import { withPlaceOf } from "../../planning/with-part-of.js";
import type { Actor } from "../../stories/stage.js";
import { phraseOf } from "../../values/names.js";
import { INCIDENTAL_FILE } from "../../wording/files.js";
import { MAYBE_WRITING, RECALLING, RECORDING } from "../../wording/verbs.js";
import type { ToolRun } from "../cases/tool-run.js";
import type { ToolEntry } from "../cases/way-in.js";

/** A property of a tool's input, required or not. */
export interface Parameter {
  path: string;
  /** Its name as singular lower-case words. */
  phrase: string;
  /** Valid values: each member of an enum or a switch, and else one. */
  values: Json[];
  /** Whether the plain input lacks it. */
  isOptional: boolean;
  /** `input` with this property, and whatever holds it. Default: with its first value. */
  setIn(input: Json, value?: Json): Json;
}

/** A tool that takes part in scenarios. */
export interface Partner extends Actor, Pick<ToolRun, "plainCall"> {
  name: string;
  /** The words for what it acts on. */
  noun: string[];
  plain: Trial;
  input: Json;
  /** Whether the run reports on it. Otherwise it only helps. */
  isTested: boolean;
  /** Whether it may be a reader. One with no hints and an unknown verb, such as `recall`, may be either. */
  mayRead: boolean;
  parameters(): Parameter[];
  /** Whether the cases have shown that it refuses a number or a switch at `path` which is sent as a string. */
  refusesQuoted(path: string): boolean;
}

// A reader is called many times.
const SLOWEST_MS = 2000;
const LONGEST_VERB = 30;

function parameterAt(path: string, cases: readonly Case[], plain: Json): Parameter {
  const segments = parsePointer(path);
  const whole = cases[0]?.value ?? plain;
  const values = [...cases.map(({ value }) => value), plain]
    .map((input) => valueAt(input, path))
    .filter((value) => value !== undefined);
  return {
    path,
    phrase: phraseOf(propertyNameAt(path)),
    values: [...new Map(values.map((value) => [JSON.stringify(value), value])).values()],
    isOptional: valueAt(plain, path) === undefined,
    setIn(input, value) {
      const holding = valueAt(input, path) === undefined ? withPlaceOf(input, whole, segments) : input;
      return value === undefined ? holding : withValueAt(holding, path, value);
    },
  };
}

export function parametersOf({ inputSchema }: Actor["subject"], plain: Json): Parameter[] {
  const byPath = new Map<string, Case[]>();
  for (const { keySegments } of partsOf(plain)) byPath.set(toPointer([...keySegments]), []);
  for (const each of generateCases(inputSchema, { examples: [plain], builtinPacks: false })) {
    const isChoice = each.category === "valid" && (each.origin === "presence" || each.origin === "member");
    if (isChoice && !/\/\d+$/.test(each.path) && (valueAt(each.value, each.path) ?? null) !== null)
      byPath.set(each.path, [...(byPath.get(each.path) ?? []), each]);
  }
  return [...byPath].flatMap(([path, cases]) => (path === "" ? [] : parameterAt(path, cases, plain)));
}

const isQuoted = (value: Json | undefined): boolean =>
  typeof value === "string" && /^(?:true|false|[\d.]+)$/.test(value);

/** In a sandbox it shows in that the tool changed no file. Elsewhere its words must say so, since it is about to be called often. */
function seemsToRead({ name, description = "" }: Tool, { trace }: Trial): boolean {
  const words = wordsOf(name);
  if (words.some((word) => MAYBE_WRITING.has(word) || RECORDING.has(word))) return false;
  if (trace.changedFiles) return trace.changedFiles.every(({ path }) => INCIDENTAL_FILE.test(path));
  return [...words, ...phraseOf(description.slice(0, LONGEST_VERB)).split(" ", 1)].some((word) =>
    RECALLING.has(word),
  );
}

const isSlow = ({ plain, callMs }: ToolRun): boolean =>
  plain()?.reply.status !== "none" && callMs() > SLOWEST_MS;

/** Tells of a tested tool that is left out for its slowness. */
export function slownessNotes({ tool, skipped, toolRun }: ToolEntry): Note[] {
  if (skipped !== undefined || !toolRun || !isSlow(toolRun)) return [];
  const message = `Left out of the scenarios, which make many calls, since a call takes over ${SLOWEST_MS / 1000} s.`;
  return [{ toolName: tool.name, message }];
}

export function partnerOf({ tool, role, skipped, toolRun }: ToolEntry): Partner | undefined {
  const plain = toolRun?.plain();
  if (!toolRun || plain?.input === undefined || plain.reply.status === "none" || isSlow(toolRun))
    return undefined;
  const { subject, plan, record } = toolRun;
  const { input } = plain;

  return {
    name: tool.name,
    noun: phraseOf(nounOf(tool.name)).split(" "),
    subject,
    sources: plan.sources,
    plain,
    input,
    plainCall: toolRun.plainCall,
    isTested: skipped === undefined,
    mayRead: role === "reads" || (role === "changes" && !declaresHints(tool) && seemsToRead(tool, plain)),
    parameters: lazy(() => parametersOf(subject, input)),
    refusesQuoted(path) {
      const quoted = record
        .results()
        .filter((each) => each.path === path && !each.schemaValid && isQuoted(valueAt(each.value, path)));
      return (
        succeeded(plain) &&
        quoted.length > 0 &&
        quoted.every(({ classification }) => classification === "safe-reject")
      );
    },
  };
}

export const isTestedWriter = ({ isTested, subject }: Partner): boolean =>
  isTested && subject.role !== "reads";

export const isEntered = ({ plain }: Partner): boolean => succeeded(plain);

export const fitsSchema = ({ subject }: Partner, input: Json): boolean =>
  subject.violationsOf(input).length === 0;

export const haveOneNoun = (a: Partner, b: Partner): boolean =>
  a.noun.join() === b.noun.join() && a.noun[0] !== "";

/** Those first whose names share most with `partner`'s. */
export function nearestFirst<T>(
  partner: Partner,
  others: readonly T[],
  partnerIn: (other: T) => Partner,
): T[] {
  const shared = (other: T): number =>
    partnerIn(other).noun.filter((word) => partner.noun.includes(word)).length;
  return others.toSorted((a, b) => shared(b) - shared(a));
}

export const numberNamed = (reader: Partner, name: RegExp): Parameter | undefined =>
  reader.parameters().find(({ phrase, values }) => name.test(phrase) && typeof values[0] === "number");
