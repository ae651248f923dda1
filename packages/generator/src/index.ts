export type { Case } from "@toolshape/core";
export { type CompileOptions, compileSchema, type Violation } from "./compile-schema.js";
export { type GenerateOptions, generateCases, generateCasesWithNotes } from "./generate-cases.js";
export type { SchemaNote } from "./note.js";
export { smallerValues } from "./smaller-values.js";
