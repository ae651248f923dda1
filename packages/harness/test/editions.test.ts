import { CHECK_NAMES } from "@toolshape/core";
import { expect, test } from "vitest";
import { ADDED_CHECKS, EDITION } from "../src/findings/editions.js";
import { builtinChecks } from "../src/index.js";

test("every check has the edition that added it", () => {
  const dated = [...CHECK_NAMES, ...Object.values(ADDED_CHECKS).flat()];
  expect(dated.sort()).toEqual(builtinChecks.map(({ name }) => name).sort());
  expect(Math.max(...Object.keys(ADDED_CHECKS).map(Number))).toBeLessThanOrEqual(EDITION);
});
