export type { Pack, Payload } from "@toolshape/core";
export { builtinPacks } from "./builtin-packs.js";
export { definePack } from "./define-pack.js";
export { payloadsOf } from "./payloads-of.js";
