import { summarize } from "@toolshape/core";

export function result(name, classification, more = {}) {
  const description = `the input ${name}`;
  return {
    name,
    category: "invalid",
    value: { name },
    description,
    schemaValid: false,
    path: "",
    classification,
    ...more,
  };
}

export function finding(check, more = {}) {
  return {
    check,
    severity: "error",
    path: "",
    message: `A case of ${check}`,
    cases: [],
    evidence: "",
    reproduce: "toolshape run schema.json handler.js",
    fingerprint: `${check}:${more.toolName ?? ""}:${more.path ?? ""}`,
    ...more,
  };
}

export function handlerReport({ results = [], findings = [], ...more } = {}) {
  return {
    tool: "toolshape",
    reportVersion: 1,
    generatedAt: "2026-01-02T03:04:05.000Z",
    schema: "schema.json",
    handler: "handler.js",
    policy: "strict",
    durationMs: 1234.4,
    pass: findings.every(({ severity }) => severity !== "error"),
    summary: summarize(results),
    results,
    findings,
    notes: [],
    ...more,
  };
}

export function serverReport(more = {}) {
  const server = { name: "notes", version: "1.2.0", protocolVersion: "2025-11-25", transport: "stdio" };
  return handlerReport({
    schema: undefined,
    handler: undefined,
    server,
    policy: "lenient",
    tools: [],
    ...more,
  });
}

export function baselineDiff(more = {}) {
  const lists = {
    newlyUnsafe: [],
    newlySafe: [],
    newlyRejected: [],
    changed: [],
    added: [],
    removed: [],
    newFindings: [],
  };
  return { file: ".toolshape-baseline.json", unchanged: 30, ...lists, hasRegressions: false, ...more };
}

export function suiteCase(id, status, more = {}) {
  const assertions = [{ type: "isError", expected: false }];
  const operation = { type: "callTool", tool: "get_weather", input: { city: id } };
  return { spec: { id, name: `Weather in ${id}`, operation, assertions }, status, assertions: [], ...more };
}

export function suiteReport(cases, more = {}) {
  const summary = { total: cases.length, passed: 0, failed: 0, timedOut: 0, cancelled: 0, notRun: 0 };
  for (const { status } of cases) summary[status] += 1;
  const status = summary.passed === cases.length ? "passed" : summary.notRun > 0 ? "aborted" : "failed";
  return { schemaVersion: 1, suite: { id: "weather", name: "Weather" }, status, cases, summary, ...more };
}

export const reach = (validAccepted, exercised) => ({
  validSent: 4,
  validAccepted,
  constraints: [
    { path: "/id", keyword: "type", exercised: true },
    { path: "/id", keyword: "minLength", exercised },
  ],
});

export const faultyServer = serverReport({
  tools: [
    { name: "add_note", reach: reach(3, true) },
    { name: "get_note", reach: reach(0, false) },
    { name: "drop_notes", skipped: "may change data; add it with --tool or --all-tools" },
  ],
  results: [
    result("valid-object", "success", { toolName: "add_note" }),
    result("boundary-branch-constructor", "safe-reject", {
      toolName: "add_note",
      detail: "push is not a function",
    }),
    result("wrong-type-text", "crash", { toolName: "add_note" }),
    result("wrong-type-text", "safe-reject", { toolName: "get_note" }),
  ],
  findings: [
    finding("crash", {
      toolName: "add_note",
      path: "/text",
      cases: ["wrong-type-text"],
      evidence: "exit code 7",
    }),
    finding("internal-error", {
      toolName: "add_note",
      path: "/branch",
      message: "Valid input makes the tool fail inside: branches[id].push is not a function",
      evidence: "branches[id].push is not a function",
      cases: ["boundary-branch-constructor"],
      input: { text: "a", parent: 1, branch: "constructor" },
      reproduce: "toolshape run --tool add_note --case boundary-branch-constructor -- node server.js",
    }),
    finding("never-accepted", {
      severity: "warning",
      toolName: "get_note",
      evidence: "No such note",
      remedy: "Give it an input that works:\ntools:\n  get_note:\n    examples: [{ id: a }]",
    }),
  ],
  baselineDiff: baselineDiff({
    newlyUnsafe: [{ name: "add_note/wrong-type-text", from: "safe-reject", to: "crash" }],
    hasRegressions: true,
  }),
  determinism: {
    compared: 4,
    skipped: 0,
    ignored: 2,
    conclusion: "nondeterministic",
    differences: [
      {
        caseId: "add_note/valid-object",
        caseName: "valid-object",
        toolName: "add_note",
        kind: "response",
        path: "content[0].text.at",
        firstValue: "2026-01-02T03:04:05Z",
        secondValue: "2026-01-02T03:04:06Z",
        hint: "timestamp",
      },
    ],
  },
});

export const failedSuite = suiteReport([
  suiteCase("Oslo", "passed"),
  suiteCase("Lima", "failed", {
    assertions: [
      {
        spec: { type: "bodyMatchesSchema", schema: {} },
        status: "failed",
        diagnostic: {
          message: "must be number",
          path: "/temperature",
          expected: { type: "number" },
          actual: "warm",
        },
      },
    ],
    stderr: "looking up Lima\ncache is cold\n",
  }),
  suiteCase("Pune", "timedOut", { diagnostic: { message: "No answer in 10000 ms" } }),
  suiteCase("Kobe", "notRun"),
]);

/** A server's report, a handler's and a suite's, with `text` in every place that a tool, schema or user fills. */
export function reportsSaying(text) {
  const named = { toolName: text, path: text };
  const fault = finding("crash", {
    ...named,
    ...Object.fromEntries(
      ["message", "reproduce", "remedy", "place", "output", "fingerprint"].map((key) => [key, text]),
    ),
    evidence: `${text}\n${text}`,
    cases: [text],
    input: { [text]: text },
  });
  const custom = { ...fault, check: text };
  const change = { name: text, from: "success", to: "crash" };
  const difference = {
    ...named,
    caseId: text,
    caseName: text,
    kind: "response",
    firstValue: text,
    secondValue: [text],
  };
  const determinism = { compared: 1, skipped: 0, conclusion: "nondeterministic", differences: [difference] };
  const ran = result(text, "crash", { description: text, detail: text, value: text, path: text });
  const shared = {
    coverage: {
      reachedLines: 1,
      totalLines: 2,
      largestMissed: [{ file: text, from: 2, to: 2, lines: 1, name: text }],
      files: [{ file: text, atStart: "", reached: "1", missed: "2", functions: [] }],
    },
    notes: [{ toolName: text, message: text }],
    checks: [{ name: text, description: text, remedy: text }],
    ignored: [{ finding: custom, reason: text }],
    scope: { cases: [text], phases: [text] },
    determinism,
    baselineDiff: baselineDiff({
      file: text,
      newlyUnsafe: [change],
      added: [{ name: text, classification: "hang" }],
      newFindings: [custom],
      newlyDetected: [custom],
      mended: [custom],
      definitionChanges: [{ toolName: text, kind: "description", message: text }],
      breaking: [{ ...named, kind: "input", message: text, input: text, output: text }],
      stoppedAccepting: [{ toolName: text, name: text, input: text, detail: text }],
    }),
  };
  const diagnostic = { message: text, path: text, expected: text, actual: text };
  const spec = {
    id: text,
    name: text,
    operation: { type: "callTool", tool: text, input: { text } },
    assertions: [],
  };
  const assertions = [{ spec: { type: "toolExists", tool: text }, status: "failed", diagnostic }];
  const cases = ["passed", "failed", "notRun"].map((status) => ({
    spec,
    status,
    assertions,
    diagnostic,
    stderr: text,
  }));
  return [
    serverReport({
      ...shared,
      server: { name: text, version: text, protocolVersion: text, transport: "stdio" },
      tools: [
        {
          name: text,
          reach: { ...reach(0, true), constraints: [{ path: text, keyword: text, exercised: false }] },
        },
        { name: `${text}2`, skipped: text },
      ],
      results: [{ ...ran, toolName: text }],
      findings: [custom, ...Array(6).fill({ ...custom, remedy: undefined, severity: "warning" })],
    }),
    handlerReport({
      ...shared,
      schema: text,
      handler: text,
      results: [ran],
      findings: [{ ...fault, toolName: undefined }],
    }),
    suiteReport(cases, { suite: { id: text, name: text }, determinism }),
    serverReport({
      findings: [custom],
      lint: {
        clients: [text],
        tokens: 1,
        tools: [{ name: `${text}2`, tokens: 1, valid: true, rejectedBy: [text] }],
      },
    }),
  ];
}

export function largeReport(caseCount, findingCount) {
  const toolName = (index) => `tool_${index % 40}`;
  const results = Array.from({ length: caseCount }, (_, index) =>
    result(`case-${index}`, index < findingCount ? "crash" : "safe-reject", { toolName: toolName(index) }),
  );
  const findings = results
    .slice(0, findingCount)
    .map(({ name, toolName }) => finding("crash", { toolName, path: `/${name}`, cases: [name] }));
  return serverReport({ results, findings });
}
