// The experiments that need only a tool that reads, and a list of several items.
import { partsOf } from "../../planning/input-parts.js";
import { type Answer, answerOf } from "../../stories/answer.js";
import { changeBetween } from "../../stories/judges/state.js";
import { listingOf } from "../../stories/listing.js";
import type { StoryCall } from "../../stories/story.js";
import { ask } from "../../stories/take.js";
import { phraseOf } from "../../values/names.js";
import { PAGE_SIZE } from "../../wording/arguments.js";
import { ignoredArguments } from "./experiments/arguments.js";
import { readOnlyCalls } from "./experiments/hints.js";
import { paging } from "./experiments/paging.js";
import { withLargePage } from "./guesses.js";
import type { Inquiry } from "./inquiry.js";
import { isEntered, type Partner } from "./partner.js";
import { makesRecord, type Pairing, readOf } from "./recipe.js";
import { listsFirst } from "./views.js";

const RECORDS_TO_FILL = 5;
const MOST_LISTS_WATCHED = 3;

const firstAnswerOf = ({ plain }: Partner): Answer => answerOf(plain.outcome, true);

/** The plain input gives a required limit its least value, and so lists too little. */
const hasPageSize = ({ input }: Partner): boolean =>
  partsOf(input).some(({ key }) => PAGE_SIZE.test(phraseOf(key)));

/** The readers whose plain input gave a list of several items before any other case was sent, or may have. */
export function listers(partners: readonly Partner[]): Partner[] {
  return partners.filter(
    (each) =>
      each.subject.role === "reads" &&
      isEntered(each) &&
      (hasPageSize(each) || listingOf(firstAnswerOf(each))),
  );
}

/** Tells whether the read gave a list to work on. */
async function testList(inquiry: Inquiry, reader: Partner, read: StoryCall): Promise<boolean> {
  if (reader.parameters().length === 0) return true;
  const answer = await ask(inquiry.stage, read);
  const listing = listingOf(answer);
  if (!listing) return false;
  const listed = { reader, read, answer, listing };
  await paging(inquiry, listed, await ignoredArguments(inquiry, listed));
  return true;
}

/** A read that lists several new records. Where the view searches a text, they all share a word of it. */
function filledRead(
  { write, stage }: Inquiry,
  reader: Partner,
  pairings: readonly Pairing[],
): StoryCall | undefined {
  for (const pairing of pairings.filter((each) => each.effect === "shows" && makesRecord(each))) {
    const [view] = listsFirst(pairing.views.filter((each) => each.reader === reader));
    const base = pairing.base && write(pairing.base);
    const own = write(pairing, { base }).fields.filter(
      (field) => view?.links.some((link) => link.field === field.id) && !base?.fields.includes(field),
    );
    if (!view || own.some(({ source }) => source)) continue;
    const word = stage.markers.next();
    const withWord = (text: () => string): Record<string, string> =>
      Object.fromEntries(own.map(({ sent }) => [sent?.path, text()]));
    const records = Array.from({ length: RECORDS_TO_FILL }, () =>
      write(pairing, { base, values: withWord(() => `${word} ${stage.markers.next()}`) }),
    );
    return {
      ...readOf(view, write(pairing, { base, values: withWord(() => word) })),
      after: records.map(({ call }) => call),
    };
  }
  return undefined;
}

/** Tests the lists that the server has of its own, and gives the readers that have none. */
export async function testOwnLists(inquiry: Inquiry): Promise<Partner[]> {
  const readers = inquiry.partners.filter(({ isTested, subject }) => isTested && subject.role === "reads");
  const withoutData = new Set(readers);
  for (const reader of listers(readers)) {
    const input = hasPageSize(reader) ? withLargePage(reader, reader.input) : reader.input;
    if (await testList(inquiry, reader, { toolName: reader.name, input })) withoutData.delete(reader);
  }
  return [...withoutData];
}

export async function fillAndTestLists(
  inquiry: Inquiry,
  readers: readonly Partner[],
  pairings: readonly Pairing[],
): Promise<void> {
  for (const reader of readers) {
    const read = filledRead(inquiry, reader, pairings);
    if (read) await testList(inquiry, reader, read);
  }
}

/**
 * Looks for a read-only tool that changes the server's own data.
 * @param isFresh Otherwise the cases have been sent, and only a list that has lost something since is worth a restart.
 */
export async function watchLists(inquiry: Inquiry, isFresh: boolean): Promise<void> {
  const { stage, partners } = inquiry;
  if (!partners.some(({ subject }) => subject.annotations?.readOnlyHint === true)) return;
  for (const reader of listers(partners).slice(0, MOST_LISTS_WATCHED)) {
    const now = isFresh ? undefined : await ask(stage, reader.plainCall());
    if (now && (changeBetween(firstAnswerOf(reader), now).lost.length === 0 || !stage.restart())) continue;
    await readOnlyCalls(inquiry, reader.plainCall());
  }
}
