import { expect, it } from "vitest";
import * as diff from "../src/index.js";

it("exports only its public functions", () => {
  expect(Object.keys(diff).sort()).toEqual([
    "compareRuns",
    "createBaseline",
    "diffBaseline",
    "diffJson",
    "parseBaseline",
  ]);
});
