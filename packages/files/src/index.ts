export { assertWritable, writeAtomically } from "./atomic-write.js";
export { type DocumentOptions, LARGEST_RESULT_FILE, readDocument } from "./document.js";
export { jsonChunks, jsonText } from "./json-text.js";
export { withLock } from "./lock.js";
