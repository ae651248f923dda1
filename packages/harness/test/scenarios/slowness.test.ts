import { expect, onTestFinished, test, vi } from "vitest";
import { testTarget } from "../../src/index.js";
import { outline, scriptedServer } from "../scripted.js";
import { create, creating, notes, notesOf, updating } from "./notes.js";

const OPTIONS = { allTools: true, builtinPacks: false, phases: ["cases", "scenarios"] };
const LOSES_UPDATES = updating(() => "Updated.");

/** Gives a function that moves the clock on by some milliseconds. */
function skippingClock() {
  const now = performance.now.bind(performance);
  let skipped = 0;
  const spy = vi.spyOn(performance, "now").mockImplementation(() => now() + skipped);
  onTestFinished(() => spy.mockRestore());
  return (ms = 3000) => {
    skipped += ms;
  };
}

test("a slow start before each tool's cases does not cost a server its scenarios", async () => {
  const skip = skippingClock();
  const server = scriptedServer(notes(LOSES_UPDATES));
  const start = () => {
    skip();
    return server.start();
  };
  const report = await testTarget({ ...server, start }, { ...OPTIONS, resetCmd: "node -e 0" });
  expect(outline(report.findings).join()).toContain("lost-write update_note");
});

test.each([
  ["every call", () => true, ["create_note"]],
  ["only its first call", (calls) => calls === 1, []],
])("a tool that is slow at %s is left out only with a note", async (_, isSlow, leftOut) => {
  const skip = skippingClock();
  let calls = 0;
  const slowly = creating((input, process) => {
    if (isSlow(++calls)) skip();
    return create(input, process);
  });
  const report = await testTarget(scriptedServer(notes(slowly)), OPTIONS);
  const told = report.notes.filter(({ message }) => message.startsWith("Left out of the scenarios"));
  expect(told.map(({ toolName }) => toolName)).toEqual(leftOut);
  expect(report.pairs.some(({ writer }) => writer === "create_note")).toBe(leftOut.length === 0);
});

test.each([
  ["gets fresh state when its data slows it down", (stored) => 20 * stored, true],
  ["keeps its state while it is slow for another reason", () => 400, false],
])("a writing tool %s", async (_, msWith, isRenewed) => {
  const skip = skippingClock();
  let [written, mostStored] = [0, 0];
  const slowly = creating((input, process) => {
    written++;
    mostStored = Math.max(mostStored, notesOf(process).length);
    skip(msWith(notesOf(process).length));
    return create(input, process);
  });
  const options = { ...OPTIONS, phases: ["cases"], resetCmd: "node -e 0" };
  const { tools, findings } = await testTarget(scriptedServer(slowly), options);
  expect([mostStored < 0.8 * written, tools[0].unsent, findings]).toEqual([isRenewed, undefined, []]);
});
