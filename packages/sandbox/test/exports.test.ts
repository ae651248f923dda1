import { expect, test } from "vitest";
import * as sandbox from "../dist/index.js";

test("the public surface changes only on purpose", () => {
  expect(Object.keys(sandbox).sort()).toEqual(["openSandbox", "sandboxCauseIn"]);
});
