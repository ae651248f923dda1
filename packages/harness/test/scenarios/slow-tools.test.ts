import { afterEach, expect, test, vi } from "vitest";
import { testTarget } from "../../src/index.js";
import { crash, scriptedServer, tool } from "../scripted.js";
import { listing, notes, notesOf, SCENARIOS } from "./notes.js";

afterEach(() => void vi.restoreAllMocks());

/** Gives a function that puts the clock forward by three seconds. */
function skippingClock() {
  const now = performance.now.bind(performance);
  let skipped = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now() + skipped);
  return () => {
    skipped += 3000;
  };
}

test("a slow start of the server keeps no tool out of the scenarios", async () => {
  const skip = skippingClock();
  // After its crash, the plain input of list_notes has to wait for a start.
  const server = scriptedServer({ get_a: tool({}, () => crash()), ...notes() });
  const start = () => server.start().finally(skip);
  const { pairs } = await testTarget({ ...server, start }, SCENARIOS);
  expect(pairs[0]).toEqual({ writer: "create_note", readers: ["list_notes", "get_note"] });
});

test("a tool that is slow itself is kept out, and a note says so", async () => {
  const skip = skippingClock();
  const list = listing((_, process) => {
    skip();
    return { notes: notesOf(process) };
  });
  const report = await testTarget(scriptedServer(notes(list)), SCENARIOS);
  expect(report.pairs[0]).toEqual({ writer: "create_note", readers: ["get_note"] });
  expect(report.notes).toContainEqual({
    toolName: "list_notes",
    message: expect.stringContaining("took no part in the scenarios"),
  });
});
