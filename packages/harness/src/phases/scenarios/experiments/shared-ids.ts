import { setTimeout as sleep } from "node:timers/promises";
import { lostWrite } from "../../../checks/lost-write.js";
import { valuesIn } from "../../../stories/records.js";
import type { StoryStep } from "../../../stories/story.js";
import { ask } from "../../../stories/take.js";
import type { FoundValue } from "../../../values/harvest.js";
import type { Inquiry } from "../inquiry.js";
import { makesRecord, type Pairing } from "../recipe.js";

const CLOCK_TICK_MS = 1100;
const LIKE_A_TIME = /\d{6}/;

/** The key of an id that is made of the time, which two quick writes may share. */
async function idFromClock({ write, stage }: Inquiry, pairing: Pairing): Promise<string | undefined> {
  const idOfNewRecord = async (): Promise<FoundValue | undefined> =>
    valuesIn(await ask(stage, write(pairing).call), pairing.writer.name).find(({ bare }) => bare === "id");
  const first = await idOfNewRecord();
  if (!first || !LIKE_A_TIME.test(`${first.value}`)) return undefined;
  await sleep(CLOCK_TICK_MS);
  return (await idOfNewRecord())?.value === first.value ? undefined : first.full;
}

/** Two records must not get one id: made in a row, at once, or after a delete has shortened their list. */
export async function sharedIds(
  inquiry: Inquiry,
  pairing: Pairing,
  pairings: readonly Pairing[],
  mayCrowd: boolean,
): Promise<void> {
  const { write, test } = inquiry;
  if (pairing.effect !== "shows" || !makesRecord(pairing)) return;
  const key =
    pairing.ids.find(({ listedBy }) => !listedBy)?.name.full ?? (await idFromClock(inquiry, pairing));
  if (key === undefined) return;
  const base = pairing.base && write(pairing.base);
  const [a, b, c] = [write(pairing, { base }), write(pairing, { base }), write(pairing, { base })];
  const deleter = pairings.find(
    (each) => each.effect === "hides" && each.base === pairing && each.writer.subject.role === "deletes",
  );
  const stories: StoryStep[][] = [
    [a.call, b.call],
    ...(mayCrowd ? [[[a.call, b.call]], [[a.call, b.call, c.call]]] : []),
    ...(deleter ? [[a.call, b.call, write(deleter, { base: a }).call, c.call]] : []),
  ];
  for (const steps of stories) {
    const isShared = await test({
      steps,
      expects: { kind: "new-ids", key },
      check: lostWrite,
      tool: pairing.writer,
      message: "Two records get the same id, so that one of them can no longer be named",
      remedy: "Take ids from a counter that only grows, or from a UUID.",
      cause: "id",
    });
    if (isShared) return;
  }
}
