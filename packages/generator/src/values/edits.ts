const LONGEST_REPEAT = 8;
const MOST_POSITIONS = 40;

/** The positions of a text that edits are tried at: all of a short one, both ends of a long one. */
function positionsOf(length: number): number[] {
  const count = Math.min(length, MOST_POSITIONS);
  return Array.from({ length: count }, (_, at) => (at < count / 2 ? at : length - count + at)).reverse();
}

/**
 * Texts of exactly `length` characters, made by cutting a run out of `text` or repeating one.
 * A run is repeated to the full length only if `promising` holds for a few repeats of it.
 */
export function* resized(
  text: string,
  length: number,
  promising: (text: string) => boolean,
): Generator<string> {
  const characters = [...text];
  const join = (from: number, to?: number): string => characters.slice(from, to).join("");
  const missing = length - characters.length;
  if (missing === 0) yield text;
  if (missing < 0) for (const at of positionsOf(length + 1)) yield join(0, at) + join(at - missing);
  for (let size = 1; missing > 0 && size <= LONGEST_REPEAT; size++) {
    for (const at of positionsOf(characters.length - size + 1)) {
      const grown = (extra: number): string =>
        join(0, at) +
        join(at, at + (extra % size)) +
        join(at, at + size).repeat(Math.floor(extra / size)) +
        join(at);
      if (missing < 1000 || promising(grown(96 + (missing % size)))) yield grown(missing);
    }
  }
}

/** `text` with one character replaced, or one added at an end. */
export function* nearMisses(text: string): Generator<string> {
  const characters = [...text];
  for (const replacement of "!9 Zz_0-é\n") {
    for (const at of positionsOf(characters.length)) yield characters.with(at, replacement).join("");
    yield text + replacement;
    yield replacement + text;
  }
}
