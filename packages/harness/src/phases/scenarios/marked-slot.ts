import { isSecretKey, type Json } from "@toolshape/core";
import { withValueAt } from "../../json-walk.js";
import { namesSomething } from "../../planning/held-back.js";
import { phraseOf } from "../../values/names.js";
import type { Slot } from "../../values/slots.js";
import { ADDRESS_NAME, MADE_UP_WORD } from "../../wording/references.js";
import { fitsSchema, type Partner } from "./partner.js";

/** A place in an input that takes a new marker. */
export interface MarkedSlot extends Slot {
  /** The value that holds a marker, such as a file name. */
  shape(marker: string): string;
}

const SAMPLE_MARKER = "bcdfghjk";

export const holdsMadeUpWord = ({ value }: Slot): boolean => MADE_UP_WORD.test(`${value}`);
export const isName = ({ key, pathKinds }: Slot): boolean => namesSomething(key) || pathKinds.length > 0;

/** A marker takes the place of the made-up word, or of a file's name. An address that is not made up stays, lest the marker be a host. */
function shapeOf(slot: Slot): MarkedSlot["shape"] | undefined {
  const { value, key, pathKinds } = slot;
  if (typeof value !== "string" || isSecretKey(key)) return undefined;
  if (pathKinds.length > 0) return (marker) => value.replace(/[^/\\.]*(?=(?:\.[^/\\]*)?$)/, marker);
  if (holdsMadeUpWord(slot)) return (marker) => value.replace(MADE_UP_WORD, marker);
  return ADDRESS_NAME.test(phraseOf(key)) ? undefined : (marker) => marker;
}

export function markedSlotOf(partner: Partner, input: Json, slot: Slot): MarkedSlot | undefined {
  const shape = shapeOf(slot);
  return shape && fitsSchema(partner, withValueAt(input, slot.path, shape(SAMPLE_MARKER)))
    ? { ...slot, shape }
    : undefined;
}
