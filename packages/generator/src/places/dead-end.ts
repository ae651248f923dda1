import { toPointer } from "@toolshape/core";
import { CEILINGS } from "../ceilings.js";
import { noteOn, type SchemaNote } from "../note.js";
import type { Node } from "../schema/node.js";
import { first } from "../sequence.js";
import { childNodes, requiredKeys } from "../shapes/children.js";
import { nodesOf, shapesOf } from "../shapes/shape.js";
import type { Subject } from "../subject.js";
import { propertySamples } from "../values/objects.js";
import { type Spot, spotBelow } from "../values/spot.js";

const DEEPEST_SEARCH = 4;
const CAUSES =
  "Its constraints may contradict each other, or call for a real host or a huge value. If it has a valid value, give an example.";

/** The note for a place that no value was found for. It points at the required property at fault, if one is. */
export function deadEnd(subject: Subject, nodes: readonly Node[], start: Spot): SchemaNote {
  let [spot, culprits] = [start, nodes];
  for (let depth = 0; depth < DEEPEST_SEARCH; depth++) {
    const shape = first(shapesOf(culprits));
    if (!shape) break;
    const key = first(
      requiredKeys(shape),
      (one) => first(propertySamples(shape, subject.afresh(spot), one)) === undefined,
    );
    if (key === undefined) break;
    [spot, culprits] = [spotBelow(spot, key, nodesOf(shape)), childNodes(shape, key)];
  }
  const untested =
    start.path.length === 0 ? "no valid input could be sent" : `${toPointer(start.path)} was not tested`;
  const message =
    start.path.length > CEILINGS.depth
      ? `Nothing below ${CEILINGS.depth} levels was tested.`
      : `No harmless valid value was found here, so ${untested}. ${CAUSES}`;
  return noteOn({ schemaPath: culprits[0]?.schemaPath, path: toPointer(spot.path) }, undefined, message);
}
