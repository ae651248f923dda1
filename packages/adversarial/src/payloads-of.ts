import { type Pack, type Payload, ToolshapeError } from "@toolshape/core";
import { definePack } from "./define-pack.js";

/**
 * The payloads of all `packs`. Throws if a pack is not valid or two payloads share a name.
 * @param sources Where packs came from, such as their files, for the error message.
 */
export function payloadsOf(packs: readonly Pack[], sources?: ReadonlyMap<Pack, string>): Payload[] {
  const places = new Map<string, string>();
  return packs.flatMap((pack) =>
    definePack(pack, sources?.get(pack)).payloads.map((payload, index) => {
      const place = `payloads[${index}] of ${sources?.get(pack) ?? `the pack "${pack.name}"`}`;
      const earlier = places.get(payload.name);
      if (earlier !== undefined) {
        throw new ToolshapeError(
          "bad-pack",
          `Two payloads are named "${payload.name}": ${earlier} and ${place}.`,
          "Cases are named after their payloads, so rename one of them.",
        );
      }
      places.set(payload.name, place);
      return payload;
    }),
  );
}
