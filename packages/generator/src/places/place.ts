import type { Json } from "@toolshape/core";
import type { JsonType, Node } from "../schema/node.js";
import type { Part, Shape } from "../shapes/shape.js";
import type { Spot } from "../values/spot.js";

/** A part of the input, reached in one way through the schema. */
export interface Place extends Spot {
  /** Stands for the place in case names, such as `filter.tags.0`. */
  label: string;
  /** Stands for it in descriptions. */
  title: string;
  pointer: string;
  nodes: readonly Node[];
  optional: boolean;
  /** No schema of the values around the place depends on a text inside them. */
  unwatched: boolean;
  /** A valid input that holds the place. */
  input: Json;
  /** The user's examples that hold it. */
  examples: readonly Json[];
  /** `input` with the optional properties around the place set, where there are any. */
  amongOthers?: () => Json;
  variants: Variant[];
}

/** One kind of value that a place takes: a type, and a branch of each union. */
export interface Variant {
  place: Place;
  shape: Shape;
  type: JsonType;
  /** The place's label with the branches that lead here, such as `shape:circle`. */
  label: string;
  /** The same with only the branches that brought in `parts`, so that what all branches share has one name. */
  labelFor(parts: readonly Part[]): string;
  /** The value at the place in `input`, which is valid. */
  value: Json;
  input: Json;
  examples: readonly Json[];
  children: Place[];
}
