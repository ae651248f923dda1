// A server as a script, with no process and no real deadline, so that many variants can be tested quickly.
import { setTimeout as sleep } from "node:timers/promises";
import { compileSchema } from "@toolshape/generator";
import { describe, expect, test } from "vitest";
import { testTarget } from "../src/index.js";

export const TEXT = { type: "string" };
export const INTEGER = { type: "integer" };
export const WRITES = { readOnlyHint: false };
export const SECRET = "made-up-secret-123";

const OUTCOME = Symbol("outcome");

/** Ends a call in just this way. */
export const outcome = (fields) => ({ [OUTCOME]: fields });
export const result = (value) => outcome({ kind: "returned", value });
export const contentOf = (value) => [
  { type: "text", text: typeof value === "string" ? value : JSON.stringify(value) },
];
export const refusal = (text, more = {}) =>
  outcome({ kind: "returned", value: { content: contentOf(text), isError: true }, ...more });
export const crash = (output = undefined) =>
  outcome({ kind: "crashed", reason: "the server exited with code 1", output });
export const hang = (more = {}) => outcome({ kind: "timed-out", timeoutMs: 5000, ...more });

/**
 * A tool whose properties are all required unless `optional` names them, and which validates unless `unchecked`.
 * `run(input, process)` gives text, data or an outcome, or throws.
 */
export function tool(properties, run, { optional = [], unchecked = false, schema = {}, ...definition } = {}) {
  const required = Object.keys(properties).filter((name) => !optional.includes(name));
  const inputSchema = { type: "object", properties, required, ...schema };
  return { run, unchecked, definition: { inputSchema, annotations: { readOnlyHint: true }, ...definition } };
}

export function scriptedServer(
  tools,
  {
    noise = [],
    local = true,
    restartable = true,
    command = ["scripted"],
    passedEnv = undefined,
    unknownTool = (name) => refusal(`No tool ${name}`),
  } = {},
) {
  const validators = new Map(
    Object.entries(tools).map(([name, each]) => [name, compileSchema(each.definition.inputSchema)]),
  );
  const log = { calls: [], starts: 0, mostInFlight: 0 };
  /** What a script can keep, and do, until the next start. */
  let process = { state: {}, noise: [], isDead: false, inFlight: 0 };

  async function answer(running, { toolName, input }) {
    if (!Object.hasOwn(tools, toolName)) return unknownTool(toolName);
    const { run, unchecked } = tools[toolName];
    const [violation] = unchecked ? [] : validators.get(toolName)(input ?? {});
    if (violation) return refusal(`Bad input: ${violation.path} ${violation.message}`);
    try {
      return await run(input ?? {}, running);
    } catch (error) {
      return refusal(error.message);
    }
  }

  async function call(request) {
    const running = process;
    if (running.isDead) return crash()[OUTCOME];
    if (request.kind === "list")
      return { kind: "returned", value: { tools: [] }, noise: running.noise.splice(0) };
    log.calls.push({ toolName: request.toolName, input: request.input, inFlight: ++running.inFlight });
    log.mostInFlight = Math.max(log.mostInFlight, running.inFlight);
    const given = await answer(running, request);
    running.inFlight--;
    const ending = running.isDead
      ? crash()[OUTCOME]
      : (given?.[OUTCOME] ?? { kind: "returned", value: { content: contentOf(given ?? "ok") } });
    if (ending.kind === "crashed") running.isDead = true;
    return { noise: running.noise.splice(0), ...ending };
  }

  return {
    kind: "server",
    local,
    restartable,
    passedEnv,
    secrets: [SECRET],
    log,
    call,
    listen: () => (process.isDead ? undefined : process.noise.splice(0)),
    async start() {
      log.starts++;
      process = { state: {}, noise: [], isDead: false, inFlight: 0 };
      const listed = Object.entries(tools).map(([name, { definition }]) => ({ name, ...definition }));
      return {
        identity: { protocolVersion: "2025-06-18", transport: "stdio", command },
        tools: listed,
        noise,
      };
    },
    async stop() {},
  };
}

/** Takes `ms` over each call that passes validation. */
export const slowly =
  (ms, run = () => "ok") =>
  async (input, process) => {
    await sleep(ms);
    return run(input, process);
  };

export const outline = (findings) =>
  findings.map(({ check, toolName, path }) => [check, toolName, path].filter(Boolean).join(" "));

async function findingsOf(check, [, script, { options, server } = {}]) {
  const target = scriptedServer("definition" in script ? { get_a: script } : script, server);
  const { findings } = await testTarget(target, options);
  return findings.filter((finding) => finding.check === check);
}

/**
 * Tests a check with two tables. A row is [what it is, one tool or several by name, { options?, server?, finding? }].
 * Each row of `raises` must give exactly one finding, and no row of `spares` any.
 */
export function testCheck(check, { raises, spares }) {
  describe.concurrent(check, () => {
    for (const row of raises) {
      test(`is raised for ${row[0]}`, async () => {
        expect(await findingsOf(check, row)).toMatchObject([row[2]?.finding ?? {}]);
      });
    }
    for (const row of spares) {
      test(`is not raised for ${row[0]}`, async () => {
        expect(await findingsOf(check, row)).toEqual([]);
      });
    }
  });
}
