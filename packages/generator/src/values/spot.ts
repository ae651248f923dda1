import type { Json } from "@toolshape/core";
import type { Path } from "../json.js";
import type { Node } from "../schema/node.js";
import type { Validator } from "../validation/validator.js";

/** What all the searches for one schema's values share. */
export interface Search {
  validator: Validator;
  suggestions(path: Path): readonly Json[];
  /** Steps left to the current search, so that one which cannot succeed ends. */
  effort: number;
}

/** Where in the input a value is wanted. */
export interface Spot {
  search: Search;
  path: Path;
  /** The nearest property name. */
  name: string;
  /** The shared schemas of the values around this one, by which recursion is seen. */
  around: readonly Node[];
}

export function spotBelow(spot: Spot, key: string | number, nodes: readonly Node[]): Spot {
  const shared = nodes.filter((node) => node.shared);
  return {
    search: spot.search,
    path: [...spot.path, key],
    name: typeof key === "string" ? key : spot.name,
    around: shared.length > 0 ? [...spot.around, ...shared] : spot.around,
  };
}
