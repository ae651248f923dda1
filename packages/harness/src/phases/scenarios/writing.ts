// The experiments on tools that write, the likeliest to find something first.
import type { Discovery } from "./discovery.js";
import { writesAtOnce } from "./experiments/at-once.js";
import { awkwardText } from "./experiments/awkward-text.js";
import { droppedFields } from "./experiments/dropped-fields.js";
import { droppedDelete, droppedRecord } from "./experiments/dropped-records.js";
import { createdByReading, type Observed, readOnlyCalls, repeatedCall } from "./experiments/hints.js";
import { quotedValues } from "./experiments/quoted-values.js";
import { unsavedWrite, writeAfterRestart } from "./experiments/restart.js";
import { secondWrite } from "./experiments/second-write.js";
import { sharedFields } from "./experiments/shared-fields.js";
import { sharedIds } from "./experiments/shared-ids.js";
import { falsyUpdates, resetFields } from "./experiments/updates.js";
import type { Inquiry } from "./inquiry.js";
import { isEntered, isTestedWriter, nearestFirst, type Partner } from "./partner.js";
import { makesRecord, type Pairing, type Recipe, readOf, type View } from "./recipe.js";
import { isList, listsFirst } from "./views.js";

const MOST_READS = 2;

/** A write on a record of its own. A list also gets a second record, which the write must leave alone. */
function onOwnRecord({ write }: Inquiry, recipe: Recipe, views: readonly View[]): Observed {
  const own = write(recipe);
  const bystander = recipe.base && write(recipe.base, { base: own.base?.base });
  const reads = listsFirst(views)
    .slice(0, MOST_READS)
    .map((view) => ({
      ...readOf(view, own),
      after: [own.base, isList(view) ? bystander : undefined].flatMap((each) => each?.call ?? []),
    }));
  return { tool: recipe.writer, call: own.call, reads };
}

/** The plain input, which the cases have sent already, with the readers whose names share a word with the writer's. */
function onServersData({ partners }: Inquiry, tool: Partner): Observed {
  const readers = partners.filter(
    (each) =>
      each.subject.role === "reads" && isEntered(each) && each.noun.some((word) => tool.noun.includes(word)),
  );
  return {
    tool,
    call: tool.plainCall(),
    reads: nearestFirst(tool, readers, (each) => each)
      .slice(0, MOST_READS)
      .map((each) => each.plainCall()),
  };
}

async function testEffect(inquiry: Inquiry, observed: Observed): Promise<void> {
  await repeatedCall(inquiry, observed);
  await quotedValues(inquiry, observed);
}

async function testRecords(inquiry: Inquiry, pairing: Pairing): Promise<void> {
  if (pairing.effect !== "shows" || !makesRecord(pairing)) return;
  for (const view of listsFirst(pairing.views).slice(0, MOST_READS)) {
    const record = inquiry.write(pairing);
    await readOnlyCalls(inquiry, readOf(view, record), record);
  }
  await createdByReading(inquiry, pairing);
}

/** @param mayCrowd Whether several calls may be in flight. */
export async function testWriters(
  inquiry: Inquiry,
  { pairings, unsteady, unseen }: Discovery,
  mayCrowd: boolean,
): Promise<void> {
  const isTested = ({ writer }: Recipe): boolean => writer.isTested;
  const tested = pairings.filter(isTested);
  const racing = new Set<Pairing>();
  if (mayCrowd) for (const pairing of tested) if (await writesAtOnce(inquiry, pairing)) racing.add(pairing);
  for (const pairing of tested) {
    for (const experiment of [awkwardText, secondWrite, resetFields, falsyUpdates, sharedFields])
      await experiment(inquiry, pairing);
    if (pairing.effect === "shows") await droppedFields(inquiry, pairing, pairing.views);
    // Where writes at once are lost, an id that they share has the same cause.
    await sharedIds(inquiry, pairing, pairings, mayCrowd && !racing.has(pairing));
  }
  for (const recipe of unseen.filter(isTested)) {
    await droppedFields(inquiry, recipe, []);
    for (const experiment of [droppedRecord, droppedDelete, falsyUpdates]) await experiment(inquiry, recipe);
  }
  for (const pairing of [...pairings, ...unsteady]) await testRecords(inquiry, pairing);

  for (const writer of inquiry.partners.filter(isTestedWriter)) {
    const recipe = [...pairings, ...unseen].find((each) => each.writer === writer);
    const views = pairings.find((each) => each === recipe)?.views ?? recipe?.base?.views;
    if (recipe && views) await testEffect(inquiry, onOwnRecord(inquiry, recipe, views));
    else if (isEntered(writer) && !unsteady.some((each) => each.writer === writer))
      await testEffect(inquiry, onServersData(inquiry, writer));
  }

  if (!inquiry.stage.restartOnSameFiles || !inquiry.stage.hasSaved()) return;
  for (const pairing of tested) await unsavedWrite(inquiry, pairing);

  const first = tested.find((pairing) => pairing.effect === "shows" && !pairing.base);
  if (first) await writeAfterRestart(inquiry, first);
}
