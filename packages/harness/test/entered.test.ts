import { expect, test } from "vitest";
import { testTarget } from "../src/index.js";
import { refusal, scriptedServer, TEXT, tool } from "./scripted.js";

test("a run of invalid cases alone still tells which tools accepted their plain input", async () => {
  const server = scriptedServer({
    get_open: tool({ id: TEXT }, () => "found"),
    get_shut: tool({ id: TEXT }, () => refusal("No such thing")),
  });
  const { tools } = await testTarget(server, { scope: { cases: ["wrong-type-id"] } });
  expect(
    tools.map(({ name, reach, enteredUnlisted }) => [name, reach.validAccepted, enteredUnlisted]),
  ).toEqual([
    ["get_open", 0, true],
    ["get_shut", 0, undefined],
  ]);
});
