import { expect, test } from "vitest";
import { createProgress } from "../src/output/progress.js";

const CLEAR = "\r\u001b[K";

/** A display on a clock that moves only when `pass` is called. */
function display({ columns = 100, ...options }) {
  const written: string[] = [];
  let now = 0;
  let timer: { ms: number; tick(): void } | undefined;
  const clock = {
    now: () => now,
    every(ms, tick) {
      timer = { ms, tick };
      return () => {
        timer = undefined;
      };
    },
  };
  const pass = (seconds) => {
    for (const end = now + seconds * 1000; now < end; )
      if (++now % (timer?.ms ?? Number.NaN) === 0) timer.tick();
  };
  const stream = { columns, write: (text) => written.push(text) };
  return { ...createProgress({ ...options, clock, stream }), written, pass };
}

const at = (casesDone, more = {}) => ({ toolsDone: 1, toolCount: 4, casesDone, caseCount: 110, ...more });
const crash = (toolName, message = "It died") => ({
  check: "crash",
  severity: "error",
  toolName,
  path: "/id",
  message,
});

test("a terminal gets one line, whose estimate leaves out the slow start", () => {
  const run = display({ isTerminal: true });
  run.pass(20);
  expect(run.written.at(-1)).toBe(`${CLEAR}starting, 0:20 spent`);
  run.onProgress(at(10));
  run.onProgress(at(20, { toolName: "get_a" }));
  run.pass(10);
  expect(run.written.at(-1)).toBe(`${CLEAR}1/4 tools, 20/110 cases, 0:30 spent, about 1:30 left  get_a`);
  expect(run.written.join("")).not.toContain("\n");
  run.close();
  run.pass(10);
  expect(run.written.at(-1)).toBe(CLEAR);
});

test("a finding goes above the line at once, and the line is drawn again", () => {
  const run = display({ isTerminal: true });
  run.onProgress(at(3, { caseCount: undefined }));
  run.pass(2);
  run.onFinding(crash("get_a"));
  expect(run.written.at(-1)).toBe(`${CLEAR}✗ crash get_a /id: It died\n1/4 tools, 3 cases, 0:02 spent`);
});

test.each([
  [60, "at most 0:50 left"],
  [7200, "about 18:10 left"],
])("--max-time %d bounds the time left", (maxTime, left) => {
  const run = display({ isTerminal: false, maxTime });
  run.onProgress(at(0));
  run.onProgress(at(1));
  run.pass(10);
  expect(run.written).toEqual([`toolshape: 1/4 tools, 1/110 cases, 0:10 spent, ${left}; 0 finding(s)\n`]);
});

test("without a terminal, a short run prints nothing", () => {
  const run = display({ isTerminal: false });
  run.onProgress(at(5));
  run.onFinding(crash("get_a"));
  run.pass(9);
  run.close();
  run.pass(20);
  expect(run.written).toEqual([]);
});

test("without a terminal, each line counts the findings and names the new ones", () => {
  const run = display({ isTerminal: false });
  run.onFinding(crash("get_a"));
  run.pass(10);
  run.onFinding(crash("get_b"));
  run.pass(20);
  expect(run.written).toEqual([
    "toolshape: starting, 0:10 spent; 1 finding(s); new: crash get_a /id\n",
    "toolshape: starting, 0:20 spent; 2 finding(s); new: crash get_b /id\n",
    "toolshape: starting, 0:30 spent; 2 finding(s)\n",
  ]);
});

test.each([true, false])("a tool's text stays text (terminal: %s)", (isTerminal) => {
  const hostile = "\u001b[2J\r\n::error::x ##[error]\u202e";
  const run = display({ isTerminal, columns: 400 });
  run.onProgress(at(1, { toolName: hostile }));
  run.onFinding(crash(hostile, hostile));
  run.pass(10);
  const text = run.written.join("").replaceAll(CLEAR, "");
  expect(text).toContain("\\u001b[2J");
  expect(text).not.toMatch(/[^\P{Cc}\n]|\u202e|^::|##\[/mu);
  expect(text.split("\n")).toHaveLength(2);
});

test("wide characters do not make the line wrap", () => {
  const run = display({ isTerminal: true, columns: 50 });
  run.onProgress(at(1, { toolName: "検".repeat(30) }));
  run.pass(2);
  expect(run.written.at(-1)).toBe(`${CLEAR}1/4 tools, 1/110 cases, 0:02 spent  ${"検".repeat(6)}`);
});
