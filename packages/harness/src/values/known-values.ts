import { type Json, parsePointer, type ValueSource } from "@toolshape/core";
import { type Leaf, leavesOf } from "../json-walk.js";
import { nounOf, type ToolRole } from "../planning/tool-role.js";
import { documentsOf, type FoundValue, harvest } from "./harvest.js";
import { fitOf, isReferenceWord, phraseOf, valueNameOf } from "./names.js";

export interface KnownValue extends FoundValue {
  /** This run made the thing that the value names. */
  own: boolean;
  /** The calls that lead to the value, in order. */
  sources: ValueSource[];
}

export interface SuccessfulCall {
  toolName: string;
  role: ToolRole;
  input: Json;
  result: Json;
  /** Where the values of `input` came from. */
  sources: readonly ValueSource[];
}

/** The ids, names and paths that replies have given, for use in other tools' inputs. */
export interface KnownValues {
  add(call: SuccessfulCall): void;
  /** Drops what a tool gave, since its reply has turned out to be a refusal. */
  forget(toolName: string): void;
  /** The values that suit the place `path` of a tool's input, best first. */
  valuesFor(toolName: string, role: ToolRole, path: string): KnownValue[];
}

const MOST_SUGGESTED = 8;

/** @param usersValues What the config's examples hold, which is the user's even when a reply shows it first. */
export function createKnownValues(usersValues: readonly Leaf[]): KnownValues {
  let known: KnownValue[] = [];
  const notOurs = new Set<Leaf>(usersValues);

  /** A creating tool also names what was there before: a parent, an author, the rest of a list. */
  function isOwn({ value, full, inList }: FoundValue, { toolName, role, input }: SuccessfulCall): boolean {
    const noun = phraseOf(nounOf(toolName));
    const namesTheThing = full.startsWith(`${noun} `) && isReferenceWord(full.slice(noun.length + 1));
    if (role !== "creates" || notOurs.has(value) || !namesTheThing) return false;
    const isEcho = leavesOf(input).includes(value);
    return inList ? isEcho && typeof value === "string" : !isEcho || !full.endsWith(" id");
  }

  return {
    add(call) {
      const { toolName, input, result, role } = call;
      for (const found of harvest(result, toolName)) {
        const own = isOwn(found, call);
        const source = { toolName, input, key: found.full, value: found.value, own };
        known.push({ ...found, own, sources: [...call.sources, source] });
      }
      if (role === "reads") for (const leaf of leavesOf(documentsOf(result))) notOurs.add(leaf);
    },
    forget(toolName) {
      known = known.filter(({ sources }) => sources.at(-1)?.toolName !== toolName);
    },
    valuesFor(toolName, role, path) {
      const keys = parsePointer(path).filter((segment) => !/^\d+$/.test(segment));
      if (keys.length === 0) return [];
      const wanted = valueNameOf(keys, toolName);
      const leastFit = role === "reads" ? 1 : 2;
      return known
        .filter(
          ({ own, sources }) =>
            (own || role === "reads") && !sources.some((each) => each.toolName === toolName),
        )
        .map((value) => ({ value, fit: fitOf(value, wanted) }))
        .filter(({ fit }) => fit >= leastFit)
        .sort((a, b) => b.fit - a.fit)
        .slice(0, MOST_SUGGESTED)
        .map(({ value }) => value);
    },
  };
}
