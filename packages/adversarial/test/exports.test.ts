import { expect, test } from "vitest";
import * as adversarial from "../src/index.js";

test("the public names change only on purpose", () => {
  expect(Object.keys(adversarial).sort()).toMatchInlineSnapshot(`
    [
      "builtinPacks",
      "definePack",
      "payloadsOf",
    ]
  `);
});
