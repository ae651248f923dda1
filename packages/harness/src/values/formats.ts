import { basename, isAbsolute, resolve } from "node:path";
import { FILE_ENDING, NAMED_FORMATS, TIME_LAYOUT, WANTS_ABSOLUTE, WANTS_PREFIX } from "../wording/hints.js";
import { MADE_UP_NAME } from "../wording/references.js";
import { EXISTS } from "../wording/refusals.js";
import type { Slot } from "./slots.js";

const TIME_PARTS: Record<string, string> = {
  YYYY: "2024",
  YY: "24",
  MM: "01",
  DD: "15",
  HH: "10",
  SSS: "000",
  SS: "00",
};
const MOST_ENDINGS = 3;

function timeIn(layout: string): string {
  return layout
    .toUpperCase()
    .replaceAll("'", "")
    .replace(/(?<=HH.?)MM|MM(?=:SS)/, "30")
    .replace(/YYYY|YY|MM|DD|HH|SSS|SS/g, (part) => TIME_PARTS[part] ?? part);
}

export const endingsIn = (text: string): string[] => text.match(FILE_ENDING)?.slice(0, MOST_ENDINGS) ?? [];

/** `notes/example.tar.gz` gives `notes/example` and `.tar.gz`. */
function splitName(name: string): [stem: string, ending: string] {
  const ending = basename(name).replace(/^[^.]*/, "");
  return [name.slice(0, name.length - ending.length), ending];
}

/** `example.txt` gives `example-2.txt`. */
export const secondName = (name: string): string => splitName(name).join("-2");

/** The slot's made-up name, mended as `text` asks. */
function mendedNames({ value, pathKinds }: Slot, text: string, cwd: string | undefined): string[] {
  if (typeof value !== "string" || !MADE_UP_NAME.test(value)) return [];
  const [stem] = splitName(value);
  const prefix = WANTS_PREFIX.exec(text)?.[1];
  const isPath = pathKinds.length > 0;
  return [
    ...(isPath ? endingsIn(text).map((each) => stem + each) : []),
    ...(isPath && cwd && WANTS_ABSOLUTE.test(text) && !isAbsolute(value) ? [resolve(cwd, value)] : []),
    ...(prefix ? [prefix + value] : []),
    ...(EXISTS.test(text) ? [secondName(value)] : []),
  ];
}

/** Made-up values in the formats that a description or a refusal asks for. */
export function formatsIn(text: string, slot: Slot, cwd: string | undefined): string[] {
  const names = mendedNames(slot, text, cwd);
  if (slot.pathKinds.length > 0) return names;
  return [
    ...(text.match(TIME_LAYOUT) ?? []).map(timeIn),
    ...NAMED_FORMATS.flatMap(([name, values]) => (name.test(text) ? values : [])),
    ...names,
  ];
}
