import { execFileSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatText } from "../src/index.js";
import { hostileText, SEEDED, UNPRINTABLE } from "./hostile-text.js";
import {
  baselineDiff,
  failedSuite,
  faultyServer,
  finding,
  handlerReport,
  reach,
  reportsSaying,
  result,
  serverReport,
  suiteCase,
  suiteReport,
} from "./reports.js";

const linesOf = (report, options) => formatText(report, options).trimEnd().split("\n");
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const unwrapped = (report) => formatText(report).replace(/\s+/g, " ");

describe("a run", () => {
  test("shows findings, what was left out, counts, comparisons and the verdict", () => {
    expect(formatText(faultyServer)).toMatchInlineSnapshot(`
      "toolshape run: notes 1.2.0 (MCP 2025-11-25, stdio)

      ✗ crash  add_note  /text                                           worse, 1 case
        A case of crash
        seen    exit code 7
        rerun   toolshape run schema.json handler.js

      ✗ internal-error  add_note  /branch                                known, 1 case
        Valid input makes the tool fail inside: branches[id].push is not a function
        input   {"text":"a","parent":1,"branch":"constructor"}
        rerun   toolshape run --tool add_note --case boundary-branch-constructor -- node server.js

      ! never-accepted  get_note
        A case of never-accepted
        seen    No such note
        remedy  Give it an input that works:
                tools:
                  get_note:
                    examples: [{ id: a }]
        rerun   toolshape run schema.json handler.js

      1 tool not tested:
        drop_notes: may change data; add it with --tool or --all-tools

        4 case(s) run in 1234ms
        safe-reject:         2
        success:             1
        unexpected-success:  0
        crash:               1
        hang:                0
        reach: 2/3 tools, 3/8 valid inputs accepted, 3/4 constraints exercised

      baseline: .toolshape-baseline.json
        unchanged: 30  newly-unsafe: 1  newly-safe: 0  added: 0  removed: 0

      REGRESSION — 1 case(s) newly unsafe since baseline:
        add_note/wrong-type-text  safe-reject -> crash

      determinism: nondeterministic
        4 case(s) compared, 1 difference, 2 differences ignored
        The two runs gave different results. If the first leaves state behind, reset
        it with --reset-cmd; name values that are meant to vary with --ignore-path.

      ! differs  add_note/valid-object
        The reply differs at content[0].text.at; it looks like a timestamp
        first   "2026-01-02T03:04:05Z"
        second  "2026-01-02T03:04:06Z"

      Next: add --sandbox to test 1 tool left out, on throw-away state.
      Next: give an example for 1 tool not entered (get_note), under
        tools.<name>.examples in toolshape.config.yaml. If a service or a key is
        missing, start it or pass it with --env.

      FAIL: 2 errors, 1 warning; 1 of 3 tools entered; since the baseline: 1 newly unsafe case
      "
    `);
  });

  test("that is clean on 15 tools fits one screen", () => {
    const tools = times(15, (index) => ({
      name: `some_tool_number_${index}`,
      ...(index < 9
        ? { reach: reach(4, true) }
        : { skipped: "may change data; add it with --tool or --all-tools" }),
    }));
    const lines = linesOf(serverReport({ tools, results: [result("valid-object", "success")] }));
    expect(lines.length).toBeLessThan(24);
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
    expect(lines).toContain("  reach: 9/15 tools, 36/36 valid inputs accepted, 18/18 constraints exercised");
  });

  test("of a handler lists unsafe cases, counts accepted payloads and cuts long lists", () => {
    const results = [
      result("injection-a", "crash", { tag: "misc-injection" }),
      ...times(29, (index) => result(`wrong-type-${index}`, "unexpected-success")),
      ...times(7, (index) => result(`injection-${index}`, "unexpected-success", { tag: "path-traversal" })),
    ];
    const findings = [finding("accepted-invalid", { cases: results.map(({ name }) => name) })];
    const text = formatText(handlerReport({ results, findings }));
    expect(text).toMatch(/^toolshape run: schema.json \+ handler.js\n/);
    expect(text).toMatch(/^ {2}unexpected-success +wrong-type-0 +the input wrong-type-0$/m);
    expect(text).toMatch(/^ {2}crash +injection-a /m);
    expect(text).toContain("  … and 10 more\n  unexpected-success  7 payloads  path-traversal\n");
    expect(text).not.toContain("injection-0");
    expect(text).toMatch(/\n1 error, 0 warnings\nFAIL — 37 case\(s\) did not fail safely\n$/);
  });

  test("of a handler keeps an unsafe case on one line, even a little past the width", () => {
    const description = 'property "limit" has wrong type (expected integer)';
    const results = [result("wrong-type-limit", "unexpected-success", { description })];
    const findings = [finding("accepted-invalid", { cases: ["wrong-type-limit"] })];
    expect(linesOf(handlerReport({ results, findings }))).toContain(
      `  unexpected-success  wrong-type-limit  ${description}`,
    );
  });

  test("shows every error in full, however many", () => {
    const findings = times(60, (index) => finding("crash", { toolName: `tool_${index}` }));
    expect(formatText(serverReport({ findings })).match(/^ {2}rerun /gm)).toHaveLength(60);
  });

  test("folds many warnings to a line each, and is not drowned by those of one kind", () => {
    const warning = (check, more) => finding(check, { severity: "warning", ...more });
    const problems = times(300, (index) =>
      warning("schema-problem", { toolName: `tool_${index}`, message: `Problem\n${index}` }),
    );
    const unentered = warning("never-accepted", { toolName: "get_note", evidence: "No such note" });
    const lines = linesOf(serverReport({ findings: [warning("tolerated"), unentered, ...problems] }));
    expect(lines.length).toBeLessThan(35);
    expect(lines).toEqual(
      expect.arrayContaining([
        "302 warnings, in full with --html or --json:",
        "! never-accepted  get_note  No such note",
        "! schema-problem  tool_0  Problem 0",
        expect.stringMatching(/^ {2}… and 288 more: tool_12, tool_13/),
        "! tolerated  A case of tolerated",
      ]),
    );
  });

  test("says once a warning that is the same for several tools", () => {
    const findings = ["a", "b", "c"].map((toolName) =>
      finding("never-accepted", {
        severity: "warning",
        toolName,
        evidence: toolName === "b" ? "Locked" : "Not found",
      }),
    );
    const lines = linesOf(serverReport({ findings }));
    expect(lines.filter((line) => /^!|also/.test(line))).toEqual([
      "! never-accepted  a",
      "  also    c",
      "! never-accepted  b",
    ]);
  });

  test("gives the seed, the scope, notes and the count of ignored findings", () => {
    const text = unwrapped(
      serverReport({
        fuzz: { count: 50, seed: 0 },
        scope: { tools: ["get_*"], shard: { index: 2, count: 3 } },
        notes: ["a", "b"].map((toolName) => ({ toolName, message: "cut short" })),
        ignored: [{ finding: finding("ssrf"), reason: "by design" }],
      }),
    );
    for (const part of ["--seed 0", "--tool get_* --shard 2/3", "a, b: cut short", "1 finding ignored"])
      expect(text).toContain(part);
  });

  test("shows every kind of change since the baseline, and none for one just created", () => {
    const changes = {
      added: [
        { name: "new-bad", classification: "hang" },
        { name: "new-good", classification: "success" },
      ],
      newFindings: [finding("internal-error", { path: "/a" })],
      newlyRejected: [{ name: "valid-object", from: "success", to: "safe-reject" }],
      newlySafe: [{ name: "mended", from: "crash", to: "safe-reject" }],
    };
    const text = unwrapped(handlerReport({ baselineDiff: baselineDiff(changes) }));
    expect(text).toContain("REGRESSION — 1 added case(s) unsafe: new-bad hang REGRESSION");
    expect(text).toContain("1 error finding(s) new since baseline: internal-error /a");
    expect(text).toContain("1 valid input(s) no longer accepted: valid-object success -> safe-reject");
    expect(text).toContain("1 case(s) newly safe: mended crash -> safe-reject");
    const created = formatText(
      handlerReport({ baselineDiff: baselineDiff({ ...changes, written: "created" }) }),
    );
    expect(created).toContain("(created from this run)");
    expect(created).not.toContain("REGRESSION");
  });
});

describe("a finding", () => {
  const alone = (more) => handlerReport({ findings: [finding("crash", more)] });

  test("keeps a runtime's caret under the column that it points at", () => {
    const code = `${"call(); ".repeat(12)}page.trim();`;
    const lines = linesOf(alone({ output: `${code}\n${" ".repeat(code.indexOf("trim"))}^\nTypeError` }));
    const index = lines.findIndex((line) => line.includes("page.trim"));
    expect(lines[index + 1].indexOf("^")).toBe(lines[index].indexOf("trim"));
  });

  test("shows its place, the end of its output, and that it needs earlier calls", () => {
    const text = unwrapped(
      alone({ place: "handler.js:3:9", output: times(50, String).join("\n"), needsEarlierCalls: true }),
    );
    expect(text).toContain(
      "place handler.js:3:9 output 40 41 42 43 44 45 46 47 48 49 note This input shows the fault only after",
    );
  });

  test("keeps the part of a large input that it is about", () => {
    const input = { ...Object.fromEntries(times(60, (index) => [`key${index}`, index])), last: "culprit" };
    expect(formatText(alone({ input, path: "/last" }))).toContain('  value   "culprit"\n');
  });

  test("keeps the true length of a string that was abbreviated before", () => {
    const input = { text: `${"a".repeat(1970)}… [100000 characters]`, limit: 1 };
    expect(formatText(alone({ input }))).toMatch(/a… \[100000 characters\]","limit":1}\n/);
  });

  test("wraps its prose to the width, and never its command", () => {
    const reproduce = `toolshape run ${"--case a-name ".repeat(300)}-- node 'a  b.js'`;
    const lines = linesOf(alone({ message: "word ".repeat(60), remedy: "word ".repeat(60), reproduce }), {
      width: 50,
    });
    expect(lines.filter((line) => line.length > 50)).toEqual([`  rerun   ${reproduce}`]);
  });

  test.skipIf(process.platform === "win32")(
    "has a command that still pastes once a CI mark in it is split",
    () => {
      const text = formatText(alone({ reproduce: "printf %s 'a ##[error] $b'" }));
      expect(text).not.toContain("##[");
      expect(execFileSync("sh", ["-c", /rerun +(.*)/.exec(text)[1]], { encoding: "utf8" })).toBe(
        "a ##[error] $b",
      );
    },
  );
});

describe("the verdict", () => {
  const findings = [finding("internal-error")];
  const warned = [finding("tolerated", { severity: "warning" })];
  const unproven = [finding("never-accepted", { severity: "warning" })];
  const differing = { determinism: faultyServer.determinism };
  const passed = [suiteCase("Oslo", "passed")];
  const tools = [
    { name: "a", reach: reach(1, true) },
    { name: "b", reach: reach(0, false), enteredUnlisted: true },
    { name: "c", reach: reach(0, false) },
    { name: "d", skipped: "left out by --skip-tool" },
  ];
  test.each([
    [serverReport({ tools }), undefined, "PASS: 0 errors, 0 warnings; 2 of 4 tools entered"],
    [serverReport({ findings: [...findings, ...warned] }), undefined, "FAIL: 1 error, 1 warning"],
    [serverReport({ findings }), false, "PASS: 1 error, 0 warnings; --fail-on lets that pass"],
    [
      serverReport({ findings, baselineDiff: baselineDiff(), gate: { failed: false } }),
      undefined,
      "PASS: 1 error, 0 warnings; nothing is new since the baseline",
    ],
    [
      serverReport({ findings, baselineDiff: baselineDiff({ written: "updated", hasRegressions: true }) }),
      false,
      "PASS: 1 error, 0 warnings; the baseline now holds this run",
    ],
    [serverReport({ findings: warned }), true, "FAIL: 0 errors, 1 warning; warnings fail this run"],
    [serverReport(differing), true, "FAIL: 0 errors, 0 warnings; the two runs differ"],
    [
      serverReport({ ignored: [{ finding: findings[0], reason: "by design" }] }),
      undefined,
      "PASS: 0 errors, 0 warnings, 1 ignored",
    ],
    [serverReport({ interrupted: true }), undefined, "FAIL: 0 errors, 0 warnings; the run was interrupted"],
    [
      handlerReport({ findings: unproven, reach: reach(0, false) }),
      undefined,
      "PASS — 0 errors, 1 warning; 0 of 4 valid inputs accepted; the run proves little about the handler",
    ],
    [suiteReport(passed, differing), undefined, "PASS: 1 of 1 case(s) passed"],
    [suiteReport(passed, differing), true, "FAIL: 1 of 1 case(s) passed; the two runs differ"],
  ])("is the last line: %#", (report, failed, expected) => {
    expect(linesOf(report, { failed }).at(-1)).toBe(expected);
  });
});

describe("the next step", () => {
  const RISKY = "may change data; test with --sandbox, or for real with --tool <name> or --all-tools";
  const shut = { reach: reach(0, false) };
  const remote = { server: { url: "http://127.0.0.1:1/", protocolVersion: "2025-11-25", transport: "http" } };
  const textWith = (tool, more) => unwrapped(serverReport({ tools: [{ name: "a", ...tool }], ...more }));

  test.each([
    [{ skipped: RISKY }, {}, "add --sandbox to test 1 tool left out"],
    [{ skipped: RISKY }, remote, "add --all-tools"],
    [{ skipped: "--max-time ended the run before it had answered" }, {}, "raise --timeout or --max-time"],
    [shut, {}, "give an example for 1 tool not entered (a)"],
    [{ ...shut, standInOnly: true }, {}, "use --record-session"],
    [
      shut,
      { findings: [finding("broken-tool", { sharedBy: [{ toolName: "a" }] })] },
      "mend what is reported",
    ],
    ...[
      ["first", "mend what is reported"],
      ["second", "give an example"],
    ].map(([failing, advice]) => [
      shut,
      {
        results: ["first", "second"].map((name) => result(name, "safe-reject", { toolName: "a" })),
        findings: [
          finding("internal-error", { toolName: "a", cases: [failing] }),
          finding("never-accepted", { toolName: "a", severity: "warning" }),
        ],
      },
      advice,
    ]),
  ])("fits the cause: %#", (tool, more, advice) => {
    expect(textWith(tool, more)).toContain(`Next: ${advice}`);
  });

  test.each([
    [{ reach: reach(1, true) }, {}],
    [{ skipped: "not chosen by --tool" }, {}],
    [shut, { scope: { shard: { index: 1, count: 9 } } }],
  ])("is not given for a tool that was entered, or left out by choice: %#", (tool, more) => {
    expect(textWith(tool, more)).not.toContain("Next:");
  });
});

describe("determinism", () => {
  const withDeterminism = (more) => handlerReport({ determinism: { ...faultyServer.determinism, ...more } });

  test("without a reset says what is not proved", () => {
    const text = unwrapped(withDeterminism({ conclusion: "consistentWithoutReset", differences: [] }));
    expect(text).toMatch(
      /consistentWithoutReset .* does not prove determinism.* --reset-cmd for a real check/,
    );
  });

  test("shows long values where they part, an absent value, and a bounded number of differences", () => {
    const [difference] = faultyServer.determinism.differences;
    const long = {
      ...difference,
      firstValue: `${"a".repeat(900)}first`,
      secondValue: `${"a".repeat(900)}second`,
    };
    const differences = [long, ...times(49, () => ({ ...difference, secondValue: undefined }))];
    const text = unwrapped(withDeterminism({ differences }));
    expect(text).toContain('first "…aaaaaaaaaafirst" second "…aaaaaaaaaasecond"');
    expect(text.match(/\(absent\)/g)).toHaveLength(9);
    expect(text).toContain("… and 40 more difference(s)");
  });
});

test("a suite shows each failure's input, expectation, reply and stderr", () => {
  expect(formatText(failedSuite)).toMatchInlineSnapshot(`
    "toolshape test: Weather

    ✓ Oslo  Weather in Oslo

    ✗ failed  Lima  get_weather
      Weather in Lima
      input     {"city":"Lima"}
      assert    bodyMatchesSchema: must be number
      at        /temperature
      expected  {"type":"number"}
      received  "warm"
      stderr    looking up Lima
                cache is cold

    ✗ timed out  Pune  get_weather
      Weather in Pune
      input   {"city":"Pune"}
      call    No answer in 10000 ms

    1 case(s) not run: Kobe

    FAIL: 1 of 4 case(s) passed, 1 failed, 1 timed out, 1 not run; aborted
    "
  `);
});

test("a replay says which findings remain, are unchecked and are mended", () => {
  const findings = [
    { finding: finding("crash"), status: "mended" },
    { finding: finding("stdout-noise"), status: "unchecked", reason: "It has no input" },
    { finding: finding("hang", { input: {} }), status: "remains" },
  ];
  const report = { tool: "toolshape", kind: "replay", reportVersion: 1, pass: false, findings };
  expect(formatText(report, { width: 60 })).toMatchInlineSnapshot(`
    "toolshape replay

    ✗ hang                                               remains
      A case of hang
      input   {}
      rerun   toolshape run schema.json handler.js

    ? stdout-noise                                     unchecked
      It has no input

    ✓ crash                                               mended

    FAIL: 1 of 3 finding(s) mended, 1 remaining, 1 unchecked
    "
  `);
});

test("colour adds escapes and changes nothing else", () => {
  const coloured = formatText(faultyServer, { color: true });
  expect(coloured).toContain("\u001b[31m");
  expect(stripVTControlCharacters(coloured)).toBe(formatText(faultyServer));
});

test("hostile text forges no escape, verdict or CI command", () => {
  const law = (hostile) => {
    for (const report of reportsSaying(hostile)) {
      const text = formatText(report);
      expect(text).not.toMatch(UNPRINTABLE);
      expect(text).not.toMatch(/^\s*::|##(vso)?\[/m);
      expect(text.match(/^(PASS|FAIL)/gm)).toEqual(["FAIL"]);
    }
  };
  fc.assert(fc.property(hostileText, law), SEEDED);
});
