import { expect, it } from "vitest";
import * as suite from "../src/index.js";

it("exports only its public functions", () => {
  expect(Object.keys(suite).sort()).toEqual([
    "judgeSuite",
    "parseSuite",
    "starterSuite",
    "suiteCalls",
    "traceSuite",
  ]);
});
