import { closestName, type Policy, type Scope } from "@toolshape/core";
import { type Config, readConfig } from "../files/config.js";
import type { FlagName } from "./flags.js";
import type { Invocation } from "./parse.js";
import { refuseUsage } from "./usage-error.js";

export type FailOn = NonNullable<Config["failOn"]>[number];

/** The config, with the flags laid over it. */
export interface Settings extends Omit<Config, "shard" | "failOn"> {
  shard?: Scope["shard"];
  failOn: ReadonlySet<FailOn>;
}

const FAIL_ON: readonly FailOn[] = ["error", "warning", "regression", "nondeterminism", "never"];
const POLICIES: readonly Policy[] = ["strict", "lenient"];
const LARGEST_INTEGER = 2 ** 31 - 1;

function oneOf<T extends string>(flag: FlagName, text: string, choices: readonly T[]): T {
  const choice = choices.find((each) => each === text);
  if (choice !== undefined) return choice;
  const meant = closestName(text, choices);
  return refuseUsage(
    `--${flag} does not know "${text}".`,
    meant ? `Did you mean ${meant}?` : `Choose from ${choices.join(", ")}.`,
  );
}

function shardOf(text: string | undefined): Scope["shard"] {
  if (text === undefined) return undefined;
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  return refuseUsage(
    `--shard must be i/n with i from 1 to n, not "${text}".`,
    "For the second of four parts, write --shard 2/4.",
  );
}

export async function readSettings({ flags }: Invocation): Promise<Settings> {
  const text = (name: FlagName): string | undefined => flags.get(name)?.at(-1);
  const list = (name: FlagName): string[] | undefined => flags.get(name)?.slice();
  const integer = (name: FlagName, least: number, most = LARGEST_INTEGER): number | undefined => {
    const typed = text(name);
    if (typed === undefined) return undefined;
    if (/^-?\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    const example = name === "timeout" ? "5000, in milliseconds" : "4";
    return refuseUsage(
      `--${name} must be a whole number from ${least} to ${most}, not "${typed}".`,
      `For example, --${name} ${example}.`,
    );
  };
  const config = await readConfig(text("config"));
  const added = (name: FlagName, configured: string[] = []): string[] => [
    ...configured,
    ...(list(name) ?? []),
  ];
  const policy = text("policy");
  const failOn = new Set(
    list("fail-on")
      ?.flatMap((each) => each.split(","))
      .map((each) => oneOf("fail-on", each.trim(), FAIL_ON)) ?? config.failOn,
  );
  if (failOn.has("never") && failOn.size > 1)
    refuseUsage("--fail-on never cannot go with anything else.", "Give never alone, or leave it out.");
  return {
    ...config,
    tool: list("tool") ?? config.tool,
    case: list("case") ?? config.case,
    skipTool: added("skip-tool", config.skipTool),
    pack: added("pack", config.pack),
    env: added("env", config.env),
    header: added("header", config.header),
    ignorePath: added("ignore-path", config.ignorePath),
    allTools: flags.has("all-tools") || config.allTools,
    dryRun: flags.has("dry-run") || config.dryRun,
    builtinPacks: !flags.has("no-builtin-packs") && (config.builtinPacks ?? true),
    fresh: flags.has("fresh") || config.fresh,
    allowRemote: flags.has("allow-remote") || config.allowRemote,
    updateBaseline: flags.has("update-baseline") || config.updateBaseline,
    determinism: flags.has("determinism") || config.determinism,
    json: flags.has("json") || config.json,
    fuzz: integer("fuzz", 0, 1_000_000) ?? config.fuzz,
    seed: integer("seed", -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) ?? config.seed,
    timeout: integer("timeout", 1) ?? config.timeout,
    workers: integer("workers", 1, 256) ?? config.workers,
    stderrLines: integer("stderr-lines", 0, 100_000) ?? config.stderrLines,
    shard: shardOf(text("shard") ?? config.shard),
    policy: policy === undefined ? config.policy : oneOf("policy", policy, POLICIES),
    failOn,
    url: text("url") ?? config.url,
    mcpConfig: text("mcp-config") ?? config.mcpConfig,
    server: text("server") ?? config.server,
    resetCmd: text("reset-cmd") ?? config.resetCmd,
    baseline: text("baseline") ?? config.baseline,
    // A flag for one kind of session overrides the config's choice of the other.
    recordSession: text("record-session") ?? (flags.has("session") ? undefined : config.recordSession),
    session: text("session") ?? (flags.has("record-session") ? undefined : config.session),
    report: text("report") ?? config.report,
    junit: text("junit") ?? config.junit,
    sarif: text("sarif") ?? config.sarif,
    html: text("html") ?? config.html,
    markdown: text("markdown") ?? config.markdown,
  };
}
