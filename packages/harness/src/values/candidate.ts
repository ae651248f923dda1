import type { ValueSource } from "@toolshape/core";
import type { Leaf } from "../json-walk.js";

/** A file with an awkward name or content, written as the file that it stands in for was. */
export interface AwkwardFile {
  label: string;
  /** Follows "a file". */
  says: string;
  value: string;
}

/** A value that might get into a tool. */
export interface Candidate {
  value: Leaf;
  /** The calls that lead to the value, in order. */
  sources?: readonly ValueSource[];
  awkwardFiles?: readonly AwkwardFile[];
}
