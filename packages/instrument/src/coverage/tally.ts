import type { Coverage } from "@toolshape/core";
import type { Comparison, CountedScript, LogRecord } from "../records.js";
import { comparisonsIn, type ScriptComparison } from "../source/comparisons.js";
import { countBelow } from "../source/count-below.js";
import type { Script } from "../source/script.js";
import { shownPath } from "../source/site.js";
import type { Sources } from "../source/sources.js";
import { AT_START, coverageOf, type FileLines, fileIn, type Lines, MISSED, mark, REACHED } from "./lines.js";
import { type Point, pointsOf } from "./points.js";

/** A string that the server's own code compares something with. */
export interface ComparedString extends Omit<Comparison, "line"> {
  /** Whether a call has got to that comparison. */
  isReached: boolean;
}

/** Adds up what all processes of a run have logged of their own code. */
export interface Tally {
  add(record: LogRecord, isAtStart: boolean): void;
  /** Undefined if no line has been counted. */
  coverage(atLeast: boolean): Coverage | undefined;
  comparisons(): ComparedString[];
  /** Whether `text` is written in the server's own code. */
  holds(text: string): boolean;
}

interface Counted {
  script: Script;
  points: Point[];
  offsets: number[];
  /** For each point, whether a call has got to it. */
  reached: Uint8Array;
}

/** How many lines a function's name may stand before its first line of code. */
const LONGEST_HEAD = 12;

export function createTally(sources: Sources): Tally {
  const lines: Lines = new Map();
  const scripts = new Map<string, Counted>();
  const ofPython = new Map<string, Comparison[]>();
  const pythonFiles = new Set<string>();
  /** Node scripts whose lines are not counted. */
  const uncounted = new Set<string>();
  const parsed = new WeakMap<Script, ScriptComparison[]>();
  /** Counts are read only when they are wanted, since that means reading the scripts and their maps. */
  let unread: [CountedScript, state: number][] = [];
  const linesOf = (file: string): FileLines => fileIn(lines, file);

  function countedOf(file: string): Counted | undefined {
    const script = sources.script(file);
    if (script && scripts.get(file)?.script !== script) {
      const points = pointsOf(script, sources);
      for (const point of points) mark(linesOf(point.file), point.line, MISSED);
      scripts.set(file, {
        script,
        points,
        offsets: points.map(({ offset }) => offset),
        reached: new Uint8Array(points.length),
      });
    }
    return scripts.get(file);
  }

  function addFunction(name: string, first: Point | undefined, last: Point | undefined): void {
    if (!first || first.file !== last?.file || first.line > last.line) return;
    // A minifier's names are not in the source.
    const head = sources.linesOf(first.file)?.slice(Math.max(0, first.line - LONGEST_HEAD), first.line) ?? [];
    if (
      head
        .join(" ")
        .split(/[^\w$#]+/)
        .includes(name)
    )
      linesOf(first.file).functions.set(first.line, [name, first.line, last.line]);
  }

  function read({ file, functions }: CountedScript, state: number): void {
    const { points = [], offsets = [], reached } = countedOf(file) ?? {};
    const ran = new Uint8Array(points.length);
    // An inner stretch comes later, and overrides the one around it.
    const ranges = functions.flatMap((each) => each.ranges).sort((a, b) => a[0] - b[0] || b[1] - a[1]);
    for (const [start, end, count] of ranges)
      ran.fill(Math.sign(count), countBelow(offsets, start), countBelow(offsets, end));
    for (const [index, { file, line }] of points.entries()) {
      if (!ran[index]) continue;
      mark(linesOf(file), line, state);
      if (reached && state === REACHED) reached[index] = 1;
    }
    for (const { name, ranges } of functions) {
      const [start = 0, end = 0] = ranges[0] ?? [];
      if (name !== "")
        addFunction(name, points[countBelow(offsets, start)], points[countBelow(offsets, end) - 1]);
    }
  }

  function readAll(): void {
    for (const [script, state] of unread) read(script, state);
    unread = [];
  }

  function comparisonsOf(file: string): ComparedString[] {
    const counted = scripts.get(file);
    const script = counted?.script ?? sources.script(file);
    const tree = script?.tree();
    if (!script || !tree) return [];
    const isOwn = (offset: number): boolean => sources.isOwn(sources.original(script.frameAt(offset)).file);
    const own = parsed.get(script) ?? comparisonsIn(tree).filter(({ offset }) => isOwn(offset));
    parsed.set(script, own);
    // Where lines are not counted, any may have been reached.
    const isReached = (offset: number): boolean =>
      !counted || counted.reached[countBelow(counted.offsets, offset + 1) - 1] === 1;
    return own.map(({ offset, ...comparison }) => ({ ...comparison, isReached: isReached(offset) }));
  }

  return {
    add(record, isAtStart) {
      const state = isAtStart ? AT_START : REACHED;
      if (record.type === "counts") for (const script of record.scripts) unread.push([script, state]);
      else if (record.type === "loaded") for (const file of record.files) uncounted.add(file);
      else if (record.type === "python-line") mark(linesOf(record.file), record.line, state);
      else if (record.type === "python-comparisons") ofPython.set(record.file, record.comparisons);
      else if (record.type === "python-file") {
        pythonFiles.add(record.file);
        for (const line of record.lines) mark(linesOf(record.file), line, MISSED);
        for (const each of record.functions) linesOf(record.file).functions.set(each[1], each);
      }
    },
    coverage(atLeast) {
      readAll();
      const counted = [...lines].filter(([, { states }]) => states.size > 0);
      if (counted.length === 0) return undefined;
      return coverageOf(new Map(counted.map(([file, each]) => [shownPath(file), each])), atLeast);
    },
    comparisons() {
      readAll();
      return [
        ...[...scripts.keys(), ...uncounted].flatMap(comparisonsOf),
        ...[...ofPython].flatMap(([file, comparisons]) =>
          comparisons.map(({ line, ...comparison }) => ({
            ...comparison,
            isReached: (lines.get(file)?.states.get(line) ?? REACHED) === REACHED,
          })),
        ),
      ];
    },
    holds(text) {
      readAll();
      return [...scripts.keys(), ...uncounted, ...pythonFiles].some((file) =>
        sources.script(file)?.text.includes(text),
      );
    },
  };
}
