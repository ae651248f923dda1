import { expect, test } from "vitest";
import * as reporters from "../src/index.js";

test("the runtime exports change only on purpose", () => {
  expect(Object.keys(reporters).sort()).toEqual([
    "formatHtml",
    "formatJunit",
    "formatMarkdown",
    "formatSarif",
    "formatText",
    "plainText",
  ]);
});
