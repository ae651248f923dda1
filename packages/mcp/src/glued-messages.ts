import { isMessage, parseJson } from "./envelope.js";

// Each false start may scan the rest of the line.
const MOST_FALSE_STARTS = 100;

export interface Piece {
  text: string;
  isMessage: boolean;
}

/** The index after the brace that closes the one at `start`. */
function objectEnd(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (inString && character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === "{") depth++;
    else if (!inString && character === "}" && --depth === 0) return index + 1;
  }
  return undefined;
}

/** Cuts a line into the messages in it and the text around them. A message inside other JSON stays there. */
export function splitGlued(line: string): Piece[] {
  const pieces: Piece[] = [];
  const opening = /\{\s*"/g;
  let copied = 0;
  let falseStarts = 0;
  for (let match = opening.exec(line); match && falseStarts < MOST_FALSE_STARTS; match = opening.exec(line)) {
    const end = objectEnd(line, match.index);
    const text = line.slice(match.index, end);
    const value = end === undefined ? undefined : parseJson(text);
    if (end === undefined || value === undefined) {
      falseStarts++;
      continue;
    }
    opening.lastIndex = end;
    if (!isMessage(value)) continue;
    pieces.push({ text: line.slice(copied, match.index), isMessage: false }, { text, isMessage: true });
    copied = end;
  }
  pieces.push({ text: line.slice(copied), isMessage: false });
  return pieces.filter(({ text }) => text.trim() !== "");
}
