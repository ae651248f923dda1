import { resemblesReply, sampleOf } from "./envelope.js";
import { splitGlued } from "./glued-messages.js";
import { LARGEST_MESSAGE, TOO_LARGE, type WireListener } from "./wire.js";

const MOST_NOISE_LINES = 20;
// How long an unfinished line rests before it is searched for a reply.
const IDLE_MS = 50;
// Spares most noise the cost of a failed parse.
const ENVELOPE_KEY = /"(?:jsonrpc|id)"/;
const LONGEST_UNFINISHED_NOISE = 10_000;

export interface StdoutReader {
  push(chunk: string): void;
  /** Reads an unfinished last line. */
  end(): void;
  takeNoise(): string[];
}

/** Hands the messages on a server's stdout to `listener`, and keeps a sample of all else. */
export function stdoutReader(listener: WireListener): StdoutReader {
  let unfinished = "";
  let skipping = false;
  let noise: string[] = [];
  let idle: NodeJS.Timeout | undefined;

  const addNoise = (text: string): void => {
    if (noise.length < MOST_NOISE_LINES && text.trim() !== "") noise.push(sampleOf(text.trimEnd()));
  };

  const readLine = (line: string): void => {
    if (ENVELOPE_KEY.test(line) && listener.receive(line)) return;
    const pieces = line.includes('"jsonrpc"') ? splitGlued(line) : [{ text: line, isMessage: false }];
    for (const { text, isMessage } of pieces) {
      if (isMessage) listener.receive(text);
      else if (!listener.receiveBroken(text)) addNoise(text);
    }
  };

  const end = (): void => {
    const line = unfinished;
    unfinished = "";
    readLine(line);
  };

  // A message alone may still get its newline. One with other text after it never will.
  const readIfGlued = (): void => {
    if (!unfinished.includes('"jsonrpc"')) return;
    const pieces = splitGlued(unfinished);
    const [first] = pieces;
    // A long reply that is still arriving may quote a message.
    if (first && !first.isMessage && resemblesReply(first.text)) return;
    if (pieces.some(({ isMessage }) => isMessage) && !pieces.at(-1)?.text.includes("{")) end();
  };

  const dropUnfinished = (): void => {
    skipping = /^\s*\{/.test(unfinished);
    if (skipping) listener.fail(TOO_LARGE);
    else addNoise(unfinished);
    unfinished = "";
  };

  return {
    end,
    push(chunk) {
      clearTimeout(idle);
      let start = 0;
      for (let stop = chunk.indexOf("\n"); stop !== -1; stop = chunk.indexOf("\n", start)) {
        if (!skipping) unfinished += chunk.slice(start, stop);
        skipping = false;
        start = stop + 1;
        end();
      }
      if (skipping || start === chunk.length) return;
      const rest = chunk.slice(start);
      const limit = unfinished === "" && !rest.includes("{") ? LONGEST_UNFINISHED_NOISE : LARGEST_MESSAGE;
      unfinished += rest;
      if (unfinished.length > limit) dropUnfinished();
      else idle = setTimeout(readIfGlued, IDLE_MS).unref();
    },
    takeNoise() {
      // From a brace on, an unfinished line may yet become a message.
      const brace = unfinished.indexOf("{");
      addNoise(brace === -1 ? unfinished : unfinished.slice(0, brace));
      unfinished = brace === -1 ? "" : unfinished.slice(brace);
      const taken = noise;
      noise = [];
      return taken;
    },
  };
}
