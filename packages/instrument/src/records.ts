// What a preload and toolshape tell each other, through two files for each start. python/ writes the same.
import type { Catching, Thrown } from "@toolshape/core";

/** Holds the `Settings`, as JSON. */
export const SETTINGS_VARIABLE = "TOOLSHAPE_INSTRUMENT";

/**
 * Where lines are counted.
 * - `if-free`: in Python 3.12 and later.
 * - `if-cheap`: in a Node server too, where it adds about 0.02 ms to a call.
 * - `always`: in Python 3.11 and in a handler too.
 */
export type CountLines = "if-free" | "if-cheap" | "always";

export interface Settings {
  /** A preload appends a `LogRecord` to this file, as a line of JSON. */
  log: string;
  /** toolshape appends a `Question` to this file, and a preload looks at it every `POLL_MS`. */
  questions: string;
  /** The variables as they would be without the preloads. Null stands for none. */
  restore: Record<string, string | null>;
  countLines: CountLines;
  /** Whether a call to an earlier start has missed its deadline. */
  hasHung: boolean;
}

export const POLL_MS = 10;

/** Each is one character. All but the two about watching are answered with the coverage so far. */
export const QUESTIONS = {
  coverage: "c",
  /** Start to record exceptions. */
  watch: "w",
  /** Stop again. Only Node is asked. */
  unwatch: "u",
  /** Where is the code spinning? */
  spinning: "s",
  /** Which strings does the code compare with? */
  comparisons: "m",
} as const;

export type Question = keyof typeof QUESTIONS;

/** Both numbers count from 1. Python gives no column. */
export interface Frame {
  file: string;
  line: number;
  column?: number;
}

/** A stretch of a script, and how often it has run since the last count. */
export type Range = [start: number, end: number, count: number];

export interface CountedScript {
  file: string;
  functions: { name: string; ranges: Range[] }[];
}

/** The code compares something with `value`. */
export interface Comparison {
  value: string;
  /** What it calls that thing, such as `mode` in `args.mode === "fast"`. */
  names: string[];
  /** That thing is a bare variable, such as a helper's parameter. */
  isOfVariable: boolean;
  line: number;
}

export interface NodeException {
  type: "node-exception";
  name: string;
  message: string;
  code?: string;
  /** Where it was thrown, the innermost first. */
  frames: Frame[];
  /** Where it was made, by its `stack`. */
  stack: Frame[];
  /** Whether `stack` has been through source maps. */
  isMapped: boolean;
  /** The function of the engine that raised it, such as `String.repeat`. */
  builtin?: string;
  isRejection: boolean;
}

export type LogRecord = { pid: number } & (
  | { type: "hello"; ownFolder?: string }
  | { type: "gone" }
  /** `asked` is the length of the file of questions. `serves` is false in a launcher. */
  | { type: "answer"; asked: number; serves: boolean }
  | { type: "watching"; isOn: boolean }
  /** Where the process died or is spinning. */
  | { type: "stopped"; frames: Frame[]; isMapped: boolean; isExit?: true }
  /** The text that Node runs for a file, where a loader has changed it. */
  | { type: "script"; file: string; text: string }
  /** The server's own scripts, where their lines are not counted. */
  | { type: "loaded"; files: string[] }
  | { type: "counts"; scripts: CountedScript[] }
  | NodeException
  | ({ type: "python-exception"; frames: Frame[]; caught?: Catching } & Omit<Thrown, "site">)
  /** The lines of a Python file that can run. */
  | { type: "python-file"; file: string; lines: number[]; functions: [string, number, number][] }
  /** From the stacks that Python prints into the log when its threads cannot run. */
  | { type: "python-frame"; file: string; line: number }
  | { type: "python-line"; file: string; line: number }
  | { type: "python-comparisons"; file: string; comparisons: Comparison[] }
);

export type RecordOf<Type extends LogRecord["type"]> = Extract<LogRecord, { type: Type }>;
