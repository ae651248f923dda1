// While a tool that writes gets its cases, repeats the reads that worked, so that no case is judged on the ruins of another.
import type { Note } from "@toolshape/core";
import type { Run } from "../../../engine/run.js";
import type { Examined } from "../../../examining/examiner.js";
import type { Sighting } from "../../../findings/sighting.js";
import { signatureOf } from "../../../judging/signature.js";
import { succeeded, type Trial } from "../../../judging/trial.js";
import { type Answer, answerOf } from "../../../stories/answer.js";
import { createStage } from "../../../stories/stage.js";
import type { StoryCall } from "../../../stories/story.js";
import { ask } from "../../../stories/take.js";
import type { ToolRun } from "../tool-run.js";
import { blame, blameUnchecked, type CaseCall, type Damage } from "./blame.js";
import { failsForGood, mayBeDamage, sentinelsAmong } from "./sentinels.js";

export interface DamageWatch {
  /** Sends a case, and again if it has met the ruins of an earlier one. Undefined if it can have no verdict. */
  guard(toolRun: ToolRun, send: () => Promise<Examined>): Promise<Examined | undefined>;
  /** Looks for damage by the writes so far, since their state is about to be given up. */
  leaveState(): Promise<void>;
  /** Whether there is damage that no restart undoes. */
  isRuined(): boolean;
  /** Finds the writes to blame, once the cases are done. @param afresh Gives the run on fresh state with no set-up. */
  conclude(afresh: () => Run, setUp: readonly StoryCall[]): Promise<{ sightings: Sighting[]; notes: Note[] }>;
}

/** The watch over one tool's cases. */
interface Shift {
  toolRun: ToolRun;
  sentinels: Set<StoryCall>;
  /** The accepted cases that the sentinels have survived, and those since. */
  cleared: CaseCall[];
  unchecked: CaseCall[];
  /** The signatures of its refusals so far. Ruins give a new one. */
  refusals: Set<string>;
  /** How often a plain input has put a sentinel's failure right. */
  repairs: number;
}

// How many accepted writes may go unchecked. Without fresh state nothing narrows them down afterwards, so there it is fewer.
const MOST_UNCHECKED = { withCopies: 32, without: 12 };
// A sentinel that has been put right can still show damage. But each repair is more writes, so only on fresh state.
const MOST_REPAIRS = 8;
const LONGEST_SIGNED = 1000;

const RUINED =
  "It fails from part way on, also after a restart, so later cases that fail as it does got no verdict. --sandbox or --reset-cmd gives each tool fresh state.";

const signed = (text: string, { input }: Pick<Trial, "input">): string =>
  signatureOf(text.slice(0, LONGEST_SIGNED), input);

/** The watch belongs to the `scenarios` phase, though it is kept while the cases are sent. */
export function watchesForDamage({ options: { phases, scope } }: Run): boolean {
  return (phases ?? scope?.phases)?.includes("scenarios") ?? true;
}

/** @param toolRuns All tools whose plain input has been sent. */
export function createDamageWatch(run: Run, toolRuns: readonly ToolRun[]): DamageWatch {
  const actors = new Map(
    toolRuns.map(({ subject, plan }) => [subject.name ?? "", { subject, sources: plan.sources }]),
  );
  const stage = createStage(run, actors);
  const sentinels = new Set(watchesForDamage(run) ? sentinelsAmong(toolRuns) : []);
  const toBlame = new Map<ToolRun, Damage>();
  const [sightings, notes]: [Sighting[], Note[]] = [[], []];
  /** The signatures of the failures that damage has caused. */
  const ofRuins = new Set<string>();
  let isRuined = false;
  let current: Shift | undefined;

  /** Gives up the damaged state for a fresh one, where there is any. */
  async function recover(shift: Shift, read: StoryCall, failure: Answer): Promise<void> {
    const { toolRun, cleared, unchecked } = shift;
    const plain = toolRun.plainCall();
    const own = await ask(stage, plain);
    ofRuins.add(signed(failure.text, read));
    // Where the damage does not reach the writer, its cases need no more watching for it.
    if (mayBeDamage(own, plain)) ofRuins.add(signed(own.text, plain));
    else shift.sentinels.delete(read);
    Object.assign(shift, { cleared: [], unchecked: [] });

    const damage = { read, failure, cleared, unchecked };
    if (stage.restart() && (run.copies || (await ask(stage, read)).isAccepted)) {
      if (unchecked.length > 0 && !toBlame.has(toolRun)) toBlame.set(toolRun, damage);
      return;
    }
    isRuined = true;
    for (const each of [sentinels, shift.sentinels]) each.delete(read);
    if (unchecked.length > 0) sightings.push(blameUnchecked(run, stage, damage));
    notes.push({ toolName: read.toolName, message: RUINED });
  }

  /** Tells whether the state was damaged. */
  async function check(shift: Shift): Promise<boolean> {
    const { repairs } = shift;
    for (const read of shift.sentinels) {
      const answer = await ask(stage, read);
      if (answer.isAccepted) continue;
      const isSuspect = mayBeDamage(answer, read);
      if (isSuspect && (await failsForGood(stage, read, answer, shift.toolRun, toolRuns))) {
        await recover(shift, read, answer);
        return true;
      }
      if (isSuspect && run.copies && shift.repairs < MOST_REPAIRS) shift.repairs++;
      else shift.sentinels.delete(read);
    }
    const checked = shift.unchecked.splice(0);
    // A write that needed a repair would spoil the search for a later one that does damage.
    if (shift.repairs === repairs) shift.cleared.push(...checked);
    return false;
  }

  async function shiftOf(toolRun: ToolRun): Promise<Shift> {
    if (current?.toolRun === toolRun) return current;
    if (current?.unchecked.length) await check(current);
    current = {
      toolRun,
      sentinels: new Set(sentinels),
      cleared: [],
      unchecked: [],
      refusals: new Set(),
      repairs: 0,
    };
    await check(current);
    return current;
  }

  /** An invalid write is the likeliest to do damage, so it is checked at once. */
  async function afterWrite(
    shift: Shift,
    { toolName = "", input = {}, testCase, outcome }: Trial,
  ): Promise<void> {
    const answer = run.copies ? undefined : answerOf(outcome, true);
    const count = shift.unchecked.push({ toolName, input, caseName: testCase.name, answer });
    if (!testCase.schemaValid || count >= MOST_UNCHECKED[run.copies ? "withCopies" : "without"])
      await check(shift);
  }

  /** Tells whether the refusal came from ruins that have now been given up. */
  async function afterRefusal(shift: Shift, trial: Trial): Promise<boolean> {
    const signature = signed(trial.reply.text, trial);
    const isSuspect =
      ofRuins.has(signature) || (trial.testCase.schemaValid && !shift.refusals.has(signature));
    shift.refusals.add(signature);
    return isSuspect && shift.unchecked.length > 0 && check(shift);
  }

  return {
    isRuined: () => isRuined,

    async leaveState() {
      if (current?.unchecked.length) await check(current);
      if (current) current.cleared = [];
    },

    async guard(toolRun, send) {
      if (toolRun.subject.role === "reads" || (sentinels.size === 0 && !isRuined)) return send();
      const shift = await shiftOf(toolRun);
      let examined = await send();
      // The executor has traced a crash or hang, and has restarted the server.
      if (examined.trial.reply.status === "none") Object.assign(shift, { cleared: [], unchecked: [] });
      else if (!succeeded(examined.trial) && (await afterRefusal(shift, examined.trial)))
        examined = await send();
      const { trial } = examined;
      if (succeeded(trial)) await afterWrite(shift, trial);
      else if (isRuined && ofRuins.has(signed(trial.reply.text, trial))) return undefined;
      if (toolRun.queue.size() === 1 && shift.unchecked.length > 0) await check(shift);
      return examined;
    },

    async conclude(afresh, setUp) {
      for (const [{ subject }, damage] of toBlame) {
        const sighting = await blame(run, createStage(afresh(), actors), damage, setUp);
        const message = `${damage.read.toolName} began to fail during its cases, and no few of them did that on fresh state.`;
        if (sighting) sightings.push(sighting);
        else notes.push({ toolName: subject.name, message });
      }
      return { sightings, notes };
    },
  };
}
