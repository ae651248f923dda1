import { expect, test } from "vitest";
import * as files from "../src/index.js";

test("the public names change only on purpose", () => {
  expect(Object.keys(files).sort()).toMatchInlineSnapshot(`
    [
      "LARGEST_RESULT_FILE",
      "assertWritable",
      "jsonChunks",
      "jsonText",
      "readDocument",
      "withLock",
      "writeAtomically",
    ]
  `);
});
