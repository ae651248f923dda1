// What could be changed in an input that a tool has refused.
import {
  canonicalJson,
  isJsonObject,
  type Json,
  parsePointer,
  secretValuesIn,
  valueAt,
} from "@toolshape/core";
import type { Run } from "../../engine/run.js";
import { withPart } from "../../json-walk.js";
import { cautionFor, madeBy } from "../../planning/held-back.js";
import type { Candidate } from "../../values/candidate.js";
import type { CandidatesFor } from "../../values/candidates.js";
import { secondName } from "../../values/formats.js";
import { isGiven, usersInputs } from "../../values/given-values.js";
import { isSendable } from "../../values/harmless.js";
import { mentions, type Slot, slotsOf } from "../../values/slots.js";
import { MADE_UP_NAME } from "../../wording/references.js";
import type { ToolRun } from "./tool-run.js";

/** An input, and by path the candidates that it holds. */
export interface Attempt {
  input: Json;
  chosen: ReadonlyMap<string, Candidate>;
}

export interface Refused extends Attempt {
  refusal: string;
  slots: Slot[];
  /** The paths of the slots that the refusal is about. */
  blamed: string[];
}

export interface Change extends Attempt {
  /** The slot that differs, if only one does. */
  path?: string;
  /** Nothing in the refusal suggested it, so the search does not build on it if it is refused too. */
  isGuess?: boolean;
}

export interface Changes {
  /** The best change of one slot, of those that `isNew` allows. */
  single(from: Refused, isNew: (input: Json) => boolean): Change | undefined;
  /** The best candidate in each slot, for a tool that refuses in the same words until all are right. */
  together(from: Refused): Change;
  /** For a refusal that is about no slot: two like names made unlike, or an optional property added. */
  guess(from: Refused, isNew: (input: Json) => boolean): Change | undefined;
}

interface Setting {
  slot: Slot;
  candidate: Candidate;
  /** The input that has the slot. */
  holder: Json;
}

interface Option extends Setting {
  turn: number;
}

// How many candidates of a slot that the refusal is about go before the first of any other.
const HEAD_START = 6;
const MOST_GUESSED_PROPERTIES = 3;

export function createChanges(run: Run, { subject, plan }: ToolRun, candidatesFor: CandidatesFor): Changes {
  const secrets = [...run.secrets, ...secretValuesIn(usersInputs(run.options))];
  const variants = subject.writesForReal ? [] : plan.variants;
  const sendable = new Map<string, boolean>();

  /** The optional properties, each added to the input. */
  function addedSlots({ input }: Refused): { slot: Slot; holder: Json }[] {
    return variants.flatMap(({ origin, path, value }) => {
      const [key = "", ...below] = parsePointer(path);
      if (origin !== "presence" || below.length > 0) return [];
      if (!isJsonObject(input) || Object.hasOwn(input, key)) return [];
      const holder = { ...input, [key]: valueAt(value, path) ?? null };
      return slotsOf(holder, subject)
        .filter((slot) => slot.key === key)
        .map((slot) => ({ slot, holder }));
    });
  }

  function membersOf(slot: Slot): Candidate[] {
    return variants.flatMap(({ origin, path, value }) => {
      const member = origin === "member" && path === slot.path ? valueAt(value, path) : undefined;
      return typeof member === "string" ? { value: member } : [];
    });
  }

  function optionsOf(from: Refused): Option[] {
    const options: Option[] = [];
    const present = from.slots.map((slot) => ({ slot, holder: from.input }));
    const added = addedSlots(from).filter(
      ({ slot }) => slot.pathKinds.length > 0 || mentions(from.refusal, slot.key),
    );
    for (const { slot, holder } of [...present, ...added]) {
      if (isGiven(run.options, slot)) continue;
      const isAdded = holder !== from.input;
      const isBlamed = isAdded ? mentions(from.refusal, slot.key) : from.blamed.includes(slot.path);
      const refusal = isBlamed || from.blamed.length === 0 ? from.refusal : "";
      const others = from.slots.filter((other) => other !== slot);
      const candidates = [
        ...(isAdded && isBlamed ? [{ value: slot.value }] : []),
        ...candidatesFor({ subject, slot, others, refusal }),
        ...membersOf(slot),
      ];
      const delay = isBlamed ? 0 : HEAD_START + Number(isAdded || from.chosen.has(slot.path));
      options.push(
        ...candidates.map((candidate, index) => ({ slot, candidate, holder, turn: delay + index })),
      );
    }
    return options.sort((a, b) => a.turn - b.turn);
  }

  /** A tool that copies or renames refuses the same made-up name as its source and its destination. */
  function secondNames({ input, slots }: Refused): Setting[] {
    const slot = slots.findLast(
      ({ value }, index) =>
        MADE_UP_NAME.test(`${value}`) && slots.slice(0, index).some((other) => other.value === value),
    );
    return slot ? [{ slot, candidate: { value: secondName(`${slot.value}`) }, holder: input }] : [];
  }

  /** The plain input's variants have these properties too, but not the values that the search has found since. */
  function additions(from: Refused): Setting[] {
    return (from.chosen.size > 0 ? addedSlots(from) : [])
      .slice(0, MOST_GUESSED_PROPERTIES)
      .map(({ slot, holder }) => {
        const [best] = candidatesFor({ subject, slot, others: from.slots, refusal: "" });
        return { slot, holder, candidate: best ?? { value: slot.value } };
      });
  }

  /** The attempt with the candidate in its slot, unless that may not be sent. */
  function applied({ input, chosen }: Attempt, { slot, candidate }: Setting): Attempt | undefined {
    const changed = withPart(input, parsePointer(slot.path), candidate.value);
    if (subject.violationsOf(changed).length > 0) return undefined;
    const sources = [
      ...plan.sources,
      ...[...chosen.values(), candidate].flatMap((each) => each.sources ?? []),
    ];
    if (cautionFor(subject, madeBy(sources)).holdsBack(changed)) return undefined;
    const key = canonicalJson([slot.path, candidate.value]);
    if (!sendable.has(key)) sendable.set(key, isSendable(candidate.value, slot, secrets));
    return sendable.get(key)
      ? { input: changed, chosen: new Map([...chosen, [slot.path, candidate]]) }
      : undefined;
  }

  function firstNew(
    { chosen }: Refused,
    settings: readonly Setting[],
    isNew: (input: Json) => boolean,
  ): Change | undefined {
    for (const setting of settings) {
      const attempt = applied({ input: setting.holder, chosen }, setting);
      if (attempt && isNew(attempt.input)) return { ...attempt, path: setting.slot.path };
    }
    return undefined;
  }

  return {
    single: (from, isNew) => firstNew(from, optionsOf(from), isNew),
    guess(from, isNew) {
      if (from.blamed.length > 0 || subject.writesForReal) return undefined;
      const settings = [...secondNames(from), ...additions(from)].filter(
        ({ slot }) => !isGiven(run.options, slot),
      );
      const change = firstNew(from, settings, isNew);
      return change && { ...change, isGuess: true };
    },
    together(from) {
      let attempt: Attempt = { input: from.input, chosen: from.chosen };
      for (const option of optionsOf(from)) {
        if (option.holder === from.input && !attempt.chosen.has(option.slot.path))
          attempt = applied(attempt, option) ?? attempt;
      }
      return attempt;
    },
  };
}
