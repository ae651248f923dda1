import type { Note, Pair } from "@toolshape/core";
import type { Run } from "../../engine/run.js";
import { createStage, type StageOptions } from "../../stories/stage.js";
import type { PhaseResult } from "../phase.js";
import { testedNoun } from "../tested-noun.js";
import { type Discovery, discover } from "./discovery.js";
import { createInquiry, type Inquiry } from "./inquiry.js";
import { isTestedWriter, type Partner } from "./partner.js";
import { fillAndTestLists, testOwnLists, watchLists } from "./reading.js";
import { testWriters } from "./writing.js";

// Enough for every experiment on a tool that is paired. Only a large server, most of whose guesses fail, uses them up.
const CALLS_PER_TOOL = 150;
const FEWEST_CALLS = 1500;

const UNDER_SESSION =
  "No write was read back, since that takes markers which differ in each run, and a session cannot hold them.";
const UNSTEADY = "Its writes show only after a while, or only once, so none was judged by reading it back.";

/** A tool of unknown kind counts as a writer only once it has been seen to write. */
function pairsOf(partners: readonly Partner[], { pairings, unsteady }: Discovery): Pair[] {
  return partners.filter(isTestedWriter).flatMap((partner) => {
    const pairing = [...pairings, ...unsteady].find(({ writer }) => writer === partner);
    const readers = [...new Set(pairing?.views.map(({ reader }) => reader.name))];
    return pairing || !partner.mayRead ? { writer: partner.name, readers } : [];
  });
}

/** Why the server gets one call at a time, if it does. A run that checks determinism sets `workers` for its cases alone. */
function reasonAgainstCrowds({ options: { workers, determinism }, started }: Run): string | undefined {
  if (workers === 1 && !determinism) return "--workers is 1";
  const isRemote = started.kind === "server" && !started.local;
  return isRemote && (workers ?? 1) === 1 ? "the server is remote; --workers allows it" : undefined;
}

/** @param withoutData The readers that had too few items of their own to be tested. */
async function writeAndRead(
  run: Run,
  inquiry: Inquiry,
  withoutData: readonly Partner[],
): Promise<Pick<PhaseResult, "notes" | "pairs">> {
  const { stage, partners } = inquiry;
  if (!partners.some(isTestedWriter)) return { notes: [] };
  if (run.options.canary === false) return { notes: [{ message: UNDER_SESSION }] };
  const discovery = await discover(stage, partners);
  const againstCrowds = reasonAgainstCrowds(run);
  await testWriters(inquiry, discovery, againstCrowds === undefined);
  await fillAndTestLists(inquiry, withoutData, discovery.pairings);
  const notes: Note[] = discovery.unsteady.map(({ writer }) => ({
    toolName: writer.name,
    message: UNSTEADY,
  }));
  if (againstCrowds !== undefined && discovery.pairings.length > 0)
    notes.push({ message: `No writes were sent at once, since ${againstCrowds}.` });
  return { notes, pairs: pairsOf(partners, discovery) };
}

function whyCutShort(run: Run, mostCalls: number): string {
  const { budget, executor } = run;
  if (budget.isTimeUp()) return "--max-time ran out";
  if (executor.lost() !== undefined) return `${testedNoun(run)} could not be started again`;
  return `it had made ${mostCalls} calls; --tool narrows it`;
}

/** @param isFresh Whether the server has had no cases on this state. */
export async function runExperiments(
  run: Run,
  partners: readonly Partner[],
  isFresh: boolean,
  { keepFiles }: StageOptions = {},
): Promise<PhaseResult> {
  const mostCalls = Math.max(FEWEST_CALLS, CALLS_PER_TOOL * partners.length);
  const stage = createStage(run, new Map(partners.map((each) => [each.name, each])), {
    mostCalls,
    keepFiles,
  });
  const inquiry = createInquiry(run, stage, partners);
  const withoutData = await testOwnLists(inquiry);
  await watchLists(inquiry, isFresh);
  const { notes, pairs } = await writeAndRead(run, inquiry, withoutData);
  if (stage.isSpent() && !run.options.signal?.aborted)
    notes.push({ message: `The scenarios phase was cut short, since ${whyCutShort(run, mostCalls)}.` });
  return { sightings: [...inquiry.sightings], notes, pairs, outOfTime: run.budget.isTimeUp() };
}
