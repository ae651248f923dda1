import { expect, test } from "vitest";
import { jsonChunks, jsonText } from "../src/index.js";

const items = (length) =>
  Array.from({ length }, (_, index) => ({ index, text: "a\n\u202e", inner: [index] }));

test.each([0, 1, 100, 101, 200, 250])("the chunks of a document with %i items join to its text", (length) => {
  for (const document of [
    {},
    { items: items(length) },
    { absent: undefined, "a\nb": items(length), last: {} },
  ])
    expect([...jsonChunks(document)].join("")).toBe(jsonText(document));
});
