import { abbreviateText, closestName, type Json, maskSecrets } from "@toolshape/core";

/** A mistake in a suite file. */
export interface Problem {
  /** JSON pointer into the file. */
  pointer: string;
  message: string;
}

/** A value from the file, short and safe enough to stand in a message. */
export function quote(value: Json): string {
  return abbreviateText(JSON.stringify(maskSecrets(value)), 80);
}

/** The end of a message that names the likely intent, or else nothing. */
export function didYouMean(word: Json, candidates: readonly string[]): string {
  const closest = typeof word === "string" ? closestName(word, candidates) : undefined;
  return closest === undefined ? "" : `; did you mean "${closest}"?`;
}
