// The ways to fill a tool's input with markers and with the fields of a record, the likeliest first.
import { type Json, valueAt } from "@toolshape/core";
import { leavesOf } from "../../json-walk.js";
import { madeBy } from "../../planning/held-back.js";
import { makes } from "../../planning/tool-role.js";
import { isReferenceWord, looseFitOf } from "../../values/names.js";
import { type Slot, slotsOf } from "../../values/slots.js";
import { PAGE_SIZE } from "../../wording/arguments.js";
import { holdsMadeUpWord, isName, type MarkedSlot, markedSlotOf } from "./marked-slot.js";
import { fitsSchema, numberNamed, type Partner } from "./partner.js";
import type { Field, Link, Pairing, Recipe, View } from "./recipe.js";

/** What goes into one slot: a marker, a record's field, or with neither what the plain input has there. */
interface Choice {
  cost: number;
  marked?: MarkedSlot;
  link?: Link;
}

interface Guess {
  /** How unlikely it is. 0 where every name agrees. */
  cost: number;
  marked: MarkedSlot[];
  links: Link[];
}

/** Of `looseFitOf`: both names are of the same thing. */
const SAME_THING = 3;
/** How unlikely each way to fill a slot is. Only the order of the guesses rests on this, for each is tried. */
const COST = {
  likeName: 1,
  keptName: 1.5,
  otherName: 2,
  newNameOfOldThing: 2,
  textAsName: 2.5,
  /** As the old text of an edit is. */
  textAsText: 3,
  keptText: 3.5,
  nameAsText: 4,
};
const MOST_GUESSES = 12;
const MOST_VIEWS_GUESSED = 4;
const LARGE_PAGES = [200, 100, 50, 20];

/** The cheapest ways to take one choice for each slot. */
function cheapest(choicesBySlot: readonly Choice[][], most: number): Guess[] {
  return choicesBySlot.reduce<Guess[]>(
    (guesses, choices) =>
      guesses
        .flatMap((guess) =>
          choices.map(({ cost, marked = [], link = [] }) => ({
            cost: guess.cost + cost,
            marked: guess.marked.concat(marked),
            links: guess.links.concat(link),
          })),
        )
        .sort((a, b) => a.cost - b.cost)
        .slice(0, most),
    [{ cost: 0, marked: [], links: [] }],
  );
}

function linkChoices(
  { subject }: Partner,
  slot: Slot,
  fields: readonly Field[],
  isLookUp: boolean,
): Choice[] {
  return fields.flatMap((field): Choice | [] => {
    const fit = looseFitOf(field.name, slot.name, slot.description);
    if (field.source ? !isName(slot) : typeof slot.value !== "string") return [];
    // The id of a note of this run may be that of a user's task too.
    if (field.source && subject.writesForReal && fit < SAME_THING) return [];
    const link = { path: slot.path, field: field.id };
    if (!isName(slot) && !isLookUp) return { link, cost: field.isKey ? COST.nameAsText : COST.textAsText };
    if (fit > 0) return { link, cost: fit >= SAME_THING ? 0 : COST.likeName };
    return { link, cost: field.isKey ? COST.otherName : COST.textAsName };
  });
}

/** Outside a sandbox a write may name only what this run made, or the place that the user's example gives for new records. */
function mayKeepName({ subject, sources }: Partner, { value }: Slot): boolean {
  const { writesForReal, role, examples, values } = subject;
  if (!writesForReal || madeBy(sources)(value, "")) return true;
  return role === "creates" && leavesOf([...examples, { ...values }]).includes(value);
}

function writeChoices(writer: Partner, input: Json, slot: Slot, fields: readonly Field[]): Choice[] {
  const { role } = writer.subject;
  const marked = markedSlotOf(writer, input, slot);
  const isMember = writer.parameters().some(({ path, values }) => path === slot.path && values.length > 1);
  const mayExist = isName(slot) && !holdsMadeUpWord(slot) && !isMember;
  const mustExist = role === "deletes" || (isName(slot) && !(makes(role) && isReferenceWord(slot.name.bare)));
  const kept = mayExist ? { cost: COST.keptName } : { cost: marked ? COST.keptText : 0 };
  return [
    ...(marked ? [{ marked, cost: mustExist ? COST.newNameOfOldThing : 0 }] : []),
    ...(marked || isName(slot) ? linkChoices(writer, slot, fields, role === "deletes") : []),
    ...(mayExist && !mayKeepName(writer, slot) ? [] : [kept]),
  ];
}

/** The plain input, and the same with one optional property more, where that names a record or is all that there is to write. */
function inputsOf(partner: Partner, hasBase: boolean): Json[] {
  const { input, subject } = partner;
  const optional = partner.parameters().filter(({ isOptional }) => isOptional);
  const newSlots = (fuller: Json, fewer: Json): Slot[] =>
    slotsOf(fuller, subject).filter(({ path }) => valueAt(fewer, path) === undefined);
  const adding = (start: Json, isWanted: (slot: Slot, fuller: Json) => boolean): Json[] =>
    optional
      .map(({ setIn }) => setIn(start))
      .filter((fuller) => newSlots(fuller, start).some((slot) => isWanted(slot, fuller)));
  const isText = (slot: Slot, fuller: Json): boolean =>
    !isName(slot) && markedSlotOf(partner, fuller, slot) !== undefined;
  const named = hasBase && !slotsOf(input, subject).some(isName) ? adding(input, isName).slice(0, 2) : [];
  return [...named, input].flatMap((start) => {
    if (subject.role === "deletes" || slotsOf(start, subject).some((slot) => isText(slot, start)))
      return [start];
    return [
      ...adding(start, isText).slice(0, 2),
      ...adding(start, (slot) => slot.name.bare === "name").slice(0, 1),
      start,
    ];
  });
}

/** @param fields Those of a record of `base`. Each guess then uses one of them at least. */
export function guessRecipes(writer: Partner, base?: Pairing, fields: readonly Field[] = []): Recipe[] {
  return inputsOf(writer, base !== undefined)
    .flatMap((input, rank) =>
      cheapest(
        slotsOf(input, writer.subject).map((slot) => writeChoices(writer, input, slot, fields)),
        MOST_GUESSES,
      ).map((guess) => ({ ...guess, cost: guess.cost + rank / 10, writer, input, base, ids: [] })),
    )
    .filter(({ links, marked }) => (base ? links : marked).length > 0);
}

/** The input with as large a page as the schema allows, so that a new record is on it. */
export function withLargePage(reader: Partner, input: Json): Json {
  const size = numberNamed(reader, PAGE_SIZE);
  return (
    LARGE_PAGES.map((each) => size?.setIn(input, each) ?? input).find((each) => fitsSchema(reader, each)) ??
    input
  );
}

/** The ways in which a reader might show a record with these fields. */
export function guessViews(reader: Partner, fields: readonly Field[]): View[] {
  const input = withLargePage(reader, reader.input);
  const choices = slotsOf(input, reader.subject).map((slot): Choice[] => {
    const isFree = isName(slot) || markedSlotOf(reader, input, slot) !== undefined;
    return isFree
      ? [
          ...linkChoices(reader, slot, fields, true),
          { cost: holdsMadeUpWord(slot) ? COST.keptText : COST.keptName },
        ]
      : [{ cost: 0 }];
  });
  return cheapest(choices, MOST_VIEWS_GUESSED).map(({ links, cost }) => ({
    reader,
    input,
    links,
    cost,
    shows: [],
  }));
}
