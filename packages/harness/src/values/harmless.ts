import { basename, isAbsolute } from "node:path";
import { isSecretKey, maskText, toPointer, valueAt } from "@toolshape/core";
import { generateCases } from "@toolshape/generator";
import type { Leaf } from "../json-walk.js";
import { ADDRESS_NAME, LIKE_A_HOST, SECRET_FILE } from "../wording/references.js";
import { isAddress } from "./harvest.js";
import type { Slot } from "./slots.js";

/** The generator uses a schema's own example only if it names no host, process, system path or destructive command. */
export function passesAsExample(value: Leaf, { key }: Slot): boolean {
  const schema = {
    type: "object",
    properties: { [key]: { type: typeof value, examples: [value] } },
    required: [key],
  };
  const [plain] = generateCases(schema, { builtinPacks: false });
  return valueAt(plain?.value ?? null, toPointer([key])) === value;
}

/** Whether a value is no secret, and could not lead the tool to another host. */
export function isSendable(value: Leaf, slot: Slot, secrets: readonly string[]): boolean {
  const text = `${value}`;
  if (isSecretKey(slot.key) || isAddress({ ...slot.name, value })) return false;
  if (maskText(text) !== text || secrets.some((secret) => secret !== "" && text.includes(secret)))
    return false;
  if (slot.pathKinds.length === 0) return passesAsExample(value, slot);
  if (SECRET_FILE.test(basename(text))) return false;
  if (isAbsolute(text)) return true;
  // Where a URL would do too, even `notes.py` may be taken for a host.
  const mayBeHost = LIKE_A_HOST.test(text) || ADDRESS_NAME.test(slot.description.toLowerCase());
  return !mayBeHost || passesAsExample(value, slot);
}
