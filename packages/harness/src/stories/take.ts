import { setTimeout as sleep } from "node:timers/promises";
import { type Json, valueAt } from "@toolshape/core";
import { type Leaf, mapLeaves, withValueAt } from "../json-walk.js";
import type { Answer } from "./answer.js";
import { valueIn } from "./records.js";
import { notSent, type Request, type Stage } from "./stage.js";
import { callsOf, needsOf, type StoryCall, type StoryStep } from "./story.js";

/** One playing of a story, with markers and ids of its own. */
export interface Take {
  /** Makes a call, after those that it needs. One that has been made is made again. */
  play(call: StoryCall): Promise<Answer>;
  playAll(steps: readonly StoryStep[]): Promise<void>;
  answerTo(call: StoryCall): Answer;
  /** A call with the ids that it was sent with, and the story's markers. */
  requestOf(call: StoryCall): Request;
}

export interface TakeOptions {
  /** How long to wait before each step. Default: 0. */
  pauseMs?: number;
  /** For a control: what to send in place of a call. Undefined sends nothing. */
  alter?(call: StoryCall): Json | undefined;
}

/** Prose gives a number as text, and a property may want text where JSON gave a number. */
function typedLike(example: Json | undefined, value: Leaf): Leaf {
  if (typeof example !== "number") return `${value}`;
  return Number.isNaN(Number(value)) ? value : Number(value);
}

export function createTake(
  stage: Stage,
  { pauseMs = 0, alter = ({ input }) => input }: TakeOptions = {},
): Take {
  const { toServer, fromServer } = stage.markers.newWording();
  const answers = new Map<StoryCall, Answer>();
  const requests = new Map<StoryCall, Request>();
  const answerTo = (call: StoryCall): Answer => answers.get(call) ?? notSent("it was not reached");

  function bind(call: StoryCall): Request | undefined {
    let input = alter(call);
    const bound: Leaf[] = [];
    for (const { path, from, key, beside } of call.binds ?? []) {
      const found = valueIn(answerTo(from), from.toolName, key, beside);
      if (found === undefined || input === undefined) return undefined;
      const value = typedLike(valueAt(input, path), found);
      bound.push(value);
      input = withValueAt(input, path, value);
    }
    return input === undefined ? undefined : { toolName: call.toolName, input, bound };
  }

  async function playStep(calls: readonly StoryCall[]): Promise<void> {
    for (const need of calls.flatMap(needsOf)) if (!answers.has(need)) await playStep([need]);
    if (pauseMs > 0) await sleep(pauseMs);
    if (calls.some((call) => call.afterRestart && !answers.has(call))) stage.restartOnSameFiles?.();
    const ready = calls.flatMap((call) => bind(call) ?? []);
    const live = ready.map((request) => ({
      ...request,
      input: mapLeaves(request.input, (leaf) => (typeof leaf === "string" ? toServer(leaf) : leaf)),
    }));
    const given = ready.length === calls.length ? await stage.send(live, fromServer) : [];
    for (const [index, call] of calls.entries()) {
      answers.set(call, given[index] ?? notSent("an earlier reply lacks a value that it needs"));
      const request = ready[index];
      if (request) requests.set(call, request);
    }
  }

  return {
    answerTo,
    requestOf: (call) => requests.get(call) ?? { ...call, bound: [] },
    async play(call) {
      await playStep([call]);
      return answerTo(call);
    },
    async playAll(steps) {
      for (const step of steps) await playStep(callsOf([step]));
    },
  };
}

/** Makes one call, after those that it needs, in a take of its own. */
export const ask = (stage: Stage, call: StoryCall): Promise<Answer> => createTake(stage).play(call);
