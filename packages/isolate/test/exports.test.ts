import * as isolate from "@toolshape/isolate";
import { expect, test } from "vitest";

test("the package's exports", () => {
  expect(Object.keys(isolate)).toEqual(["createHandlerTarget"]);
});
