import { matchesWildcard, parsePointer, ToolshapeError } from "@toolshape/core";
import type { Step } from "./path.js";

const ANY_DEPTH = "**";
type Part = typeof ANY_DEPTH | ((step: Step) => boolean);

/** What is left of a pattern to match. */
type Rest = { part: Part; next: Rest } | "matched";

/** How far each ignore pattern has got along a path. It moves a step at a time, so depth costs nothing. */
export type IgnoreProgress = ReadonlySet<Rest>;

const PART =
  /\.?\[(?:(?<index>\d*|\*)|(?<quoted>"(?:[^"\\]|\\.)*")|'(?<single>[^']*)')\]|\.?(?<key>[^.[\]]+)/y;

function keyPart(key: string): Part {
  return key === ANY_DEPTH ? ANY_DEPTH : (step) => matchesWildcard(key, String(step));
}

function partOf({ index, quoted, single, key }: Record<string, string | undefined>): Part {
  if (key !== undefined) return keyPart(key);
  if (index === "" || index === "*") return () => true;
  if (index !== undefined) return (step) => step === Number(index);
  const literal: unknown = quoted === undefined ? single : JSON.parse(quoted);
  return (step) => step === literal;
}

function partsOf(pattern: string): Part[] {
  if (pattern.startsWith("/")) return parsePointer(pattern).map(keyPart);
  const fromRoot = /^\$[.[]/.test(pattern);
  // Whoever writes `*.id` means a top-level `id` too.
  const text = fromRoot ? pattern.slice(1) : pattern.replace(/^\*\.(?=[^.])/, "");
  const parts: Part[] = fromRoot ? [] : [ANY_DEPTH];
  let at = 0;
  do {
    if (text.startsWith("..", at)) {
      parts.push(ANY_DEPTH);
      at += 1;
    }
    PART.lastIndex = at;
    const groups = PART.exec(text)?.groups;
    if (groups === undefined) throw new SyntaxError();
    parts.push(partOf(groups));
    at = PART.lastIndex;
  } while (at < text.length);
  return parts;
}

function compile(pattern: string): Rest {
  try {
    return partsOf(pattern).reduceRight<Rest>((next, part) => ({ part, next }), "matched");
  } catch {
    throw new ToolshapeError(
      "usage",
      `Cannot read the path to ignore ${JSON.stringify(pattern)}.`,
      'Write it like createdAt, content[*].text.id or headers["a.b"].',
    );
  }
}

/** Adds what follows each `**`, which may stand for no step at all. */
function settle(rests: readonly Rest[]): IgnoreProgress {
  const progress = new Set(rests);
  for (const rest of progress) if (rest !== "matched" && rest.part === ANY_DEPTH) progress.add(rest.next);
  return progress;
}

/** The progress at the root. Throws a ToolshapeError for a pattern that cannot be read. */
export function startIgnoring(patterns: readonly string[] = []): IgnoreProgress {
  return settle(patterns.map(compile));
}

export function isIgnored(progress: IgnoreProgress): boolean {
  return progress.has("matched");
}

export function advance(progress: IgnoreProgress, step: Step): IgnoreProgress {
  if (progress.size === 0) return progress;
  return settle(
    [...progress].flatMap((rest): Rest[] => {
      if (rest === "matched" || rest.part === ANY_DEPTH) return [rest];
      // A pattern may leave an index out: `items.id` matches `items[3].id`.
      const waiting = typeof step === "number" ? [rest] : [];
      return rest.part(step) ? [rest.next, ...waiting] : waiting;
    }),
  );
}
