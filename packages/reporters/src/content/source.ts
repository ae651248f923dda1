import type { Coverage, Excerpt } from "@toolshape/core";
import { shorten } from "./shorten.js";

const LONGEST_LINE = 160;
/** The path up to a package that was installed. */
export const INSTALL_FOLDER = /^.*(?:node_modules|(?:site|dist)-packages)[\\/]/;
const MOST_PARTS_NAMED = 3;

/** The lines with their numbers, and a mark at the one at fault. Their common indent is taken off. */
export function excerptText({ line, firstLine, lines }: Excerpt): string {
  const texts = lines.map((text) => text.replaceAll("\t", "  ").trimEnd());
  const indent = Math.min(...texts.filter(Boolean).map((text) => text.search(/\S/)));
  const width = `${firstLine + lines.length - 1}`.length;
  return texts
    .map((text, index) => {
      const number = firstLine + index;
      return `${number === line ? ">" : " "} ${`${number}`.padStart(width)} | ${shorten(text.slice(indent), LONGEST_LINE)}`;
    })
    .join("\n");
}

/** Rounded down, so as not to claim all of them. */
export function percentOf(reached: number, total: number): number {
  return Math.floor((100 * reached) / total);
}

export function coverageLine({ reachedLines, totalLines, atLeast }: Coverage): string {
  if (totalLines === 0) return "all of its own lines run at start-up";
  return `${atLeast ? "at least " : ""}${percentOf(reachedLines, totalLines)}% of its own lines (${reachedLines}/${totalLines}), not counting start-up`;
}

export function fileLabel(file: string): string {
  return shorten(file.replace(INSTALL_FOLDER, ""), 300);
}

export function missedPlace({ file, from, to, name }: Coverage["largestMissed"][number]): string {
  const place = `${fileLabel(file)}:${from === to ? from : `${from}-${to}`}`;
  return name === undefined ? place : `${place} (${shorten(name, 100)})`;
}

export function missedLine({ largestMissed }: Coverage): string {
  return largestMissed.slice(0, MOST_PARTS_NAMED).map(missedPlace).join(", ");
}
