import { realpathSync } from "node:fs";
import { packageOf } from "../own-code.js";
import { type Frame, POLL_MS, QUESTIONS, type Settings } from "../records.js";
import { exceptionWatcher } from "./exceptions.js";
import { inspect } from "./inspection.js";
import { guarded, openLog, openQuestions } from "./log.js";
import { commonFrames, SAMPLES, startWatchdog } from "./spinning.js";
import { areStacksMapped, framesIn, runningFrames, traceOf } from "./stack.js";

/** Programs that only start the server, and that counting would slow down. */
const LAUNCHER =
  /[/\\](?:np[mx]-cli\.js|(?:pnp[mx]|yarn(?:pkg|-[\d.]+)?)(?:\.[cm]?js)?|corepack[/\\]dist[/\\]\w+\.js|tsx[/\\]dist[/\\]cli\.mjs|typescript[/\\]bin[/\\]tsc)$/;

function firstScript(): string {
  try {
    return realpathSync(process.argv[1] ?? "");
  } catch {
    return process.argv[1] ?? "";
  }
}

/** Touching `process.stdin` in a launcher would take the stream from the server. */
function readsStdin(): boolean {
  const { _getActiveHandles } = process as unknown as { _getActiveHandles(): { fd?: number }[] };
  return _getActiveHandles().some(({ fd }) => fd === 0);
}

/** From here on, neither the server nor a program that it starts can tell that there is a preload. */
function restoreEnvironment({ restore }: Settings): void {
  for (const [name, value] of Object.entries(restore)) {
    if (!process.env[name]?.includes("toolshape-inside-")) continue;
    if (value === null) delete process.env[name];
    else process.env[name] = value;
  }
}

/** Counts this process's lines, answers toolshape's questions, and logs where it dies. */
export function serve(settings: Settings, watchdogEntry: string): void {
  const script = firstScript();
  if (LAUNCHER.test(script)) return;
  const log = openLog(settings.log);
  const questionsFrom = openQuestions(settings.questions);
  const ownFolder = packageOf(script);
  const inspection = inspect(log, ownFolder, settings.countLines !== "if-free");
  const watch = exceptionWatcher(inspection, log, () => process.stdin.bytesRead);
  const answered = new Int32Array(new SharedArrayBuffer(4));
  // A launcher hands stdin on. Known once the server has started.
  let serves: boolean | undefined;
  let samples: Frame[][] = [];
  let fatal: unknown;

  function sample(): void {
    if (samples.push(runningFrames()) < SAMPLES) return;
    log({ type: "stopped", frames: commonFrames(samples), isMapped: false });
    samples = [];
    answer();
  }

  function answerOne(question: string): void {
    if (question === QUESTIONS.watch || question === QUESTIONS.unwatch) watch(question === QUESTIONS.watch);
    else inspection.logCounts();
    if (question === QUESTIONS.watch || question === QUESTIONS.comparisons) inspection.logScripts();
  }

  function answer(): void {
    const from = Atomics.load(answered, 0);
    const questions = questionsFrom(from);
    if (questions === "") return;
    const asked = Atomics.add(answered, 0, questions.length) + questions.length;
    if (serves === undefined) {
      restoreEnvironment(settings);
      serves = readsStdin();
      if (serves)
        guarded(startWatchdog)(watchdogEntry, { questions: settings.questions, answered }, guarded(sample));
    }
    if (serves) for (const question of questions) guarded(answerOne)(question);
    log({ type: "answer", asked, serves });
  }

  function onExit(): void {
    if (serves) {
      inspection.logCounts();
      const { stack, message } = Object(fatal);
      if (fatal === undefined)
        log({ type: "stopped", frames: runningFrames(), isMapped: false, isExit: true });
      else
        log({
          type: "stopped",
          frames: framesIn(traceOf(`${stack}`, `${message}`)),
          isMapped: areStacksMapped(),
        });
    }
    log({ type: "gone" });
  }

  log({ type: "hello", ownFolder });
  setInterval(guarded(answer), POLL_MS).unref();
  process.on("exit", guarded(onExit));
  process.on("uncaughtExceptionMonitor", (error) => {
    fatal = error;
    // The server may have a handler, and live on.
    setImmediate(() => {
      fatal = undefined;
    }).unref();
  });
}
