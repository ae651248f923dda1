// Checks that users write. They have the form of the built-in ones, and nothing that they give is trusted.
import {
  type Case,
  type CheckInfo,
  closestName,
  type Json,
  type Outcome,
  type ServerInfo,
  type Severity,
  ToolshapeError,
} from "@toolshape/core";
import type { Trace } from "../execute/scenario.js";
import type { Reply } from "../judging/reply.js";
import type { Trial } from "../judging/trial.js";
import type { Check, CheckContext, Hook, Quoting, Raised } from "./check.js";
import { builtinCheck, CHECKS } from "./list.js";

export interface CustomFault {
  message: string;
  /** What was seen. Secrets in it are masked, and it is shortened. Default: the message. */
  evidence?: string;
  /** Faults of one tool are one finding, unless they differ in this. */
  cause?: string;
  /** A JSON pointer to the part of the input at fault. Default: the part that the case is about. */
  path?: string;
}

/** One case and its reply. */
export interface CheckedCall {
  /** Absent for a handler. */
  toolName?: string;
  /** Undefined for a call with no arguments. */
  input: Json | undefined;
  reply: Pick<Reply, "status" | "text">;
  outcome: Outcome;
  testCase: Case;
  trace: Pick<Trace, "exchanges" | "lateFaults" | "effects">;
}

type Given = CustomFault | readonly CustomFault[] | undefined | null | false;
type CallHook = (call: CheckedCall, tools: Pick<CheckContext, "control">) => Given | Promise<Given>;

export interface CustomCheck extends CheckInfo {
  /** Default: `error`. */
  severity?: Severity;
  /** Reads the reply to each case. */
  onCall?: CallHook;
  /** Like `onCall`, and runs again for what shows only after the reply, such as a late crash. */
  onTrace?: CallHook;
  /** Reads a server's identity and tools, before any call. */
  onServer?: (server: ServerInfo) => Given | Promise<Given>;
}

const HOOKS = ["onCall", "onTrace", "onServer"] as const;
const KEYS = ["name", "description", "remedy", "severity", ...HOOKS];
const FORM = 'Write { name: "no-emails", description: "…", severity: "error", onCall: ({ reply }) => … }.';

const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";

function problemOf(check: Partial<CustomCheck>): string | undefined {
  if (typeof check !== "object" || check === null) return "it is not an object";
  const { name, description, remedy = "", severity = "error" } = check;
  const unknown = Object.keys(check).find((key) => !KEYS.includes(key) && closestName(key, KEYS));
  if (unknown) return `it has the key "${unknown}"; did you mean "${closestName(unknown, KEYS)}"?`;
  if (!isText(name) || !/^[\w@][\w@/.:-]{0,79}$/.test(name))
    return "its name must be letters, digits and hyphens, such as no-emails";
  if (builtinCheck(name)) return `"${name}" is the name of a built-in check`;
  if (!isText(description)) return `"${name}" has no description`;
  if (typeof remedy !== "string") return `the remedy of "${name}" is not text`;
  if (severity !== "error" && severity !== "warning")
    return `the severity of "${name}" is not "error" or "warning"`;
  const hooks = HOOKS.filter((hook) => check[hook] !== undefined);
  const broken = hooks.find((hook) => typeof check[hook] !== "function");
  if (broken) return `${broken} of "${name}" is not a function`;
  return hooks.length === 0 ? `"${name}" has none of ${HOOKS.join(", ")}` : undefined;
}

/**
 * Gives a check its type, and throws a ToolshapeError if it is not one.
 * @param source Where it came from, for that error.
 */
export function defineCheck(check: CustomCheck, source?: string): CustomCheck {
  const problem = problemOf(check);
  if (problem === undefined) return check;
  const message = `The check${source === undefined ? "" : ` in ${source}`} is not valid: ${problem}`;
  throw new ToolshapeError("bad-check", message.replace(/(?<!\?)$/, "."), FORM);
}

function raisedOf(given: CustomFault, { quote }: Quoting): Raised {
  if (!isText(given?.message)) throw new Error("it must return nothing, or an object with a message");
  const { message, evidence = message, cause, path } = given;
  if (path !== undefined && !/^(?:\/|$)/.test(path))
    throw new Error("its path must be a JSON pointer, such as /query");
  const text = typeof evidence === "string" ? evidence : JSON.stringify(evidence);
  return {
    message: quote(message),
    evidence: quote(text),
    cause: cause === undefined ? undefined : quote(String(cause)),
    path,
  };
}

function guarded<Seen, Context extends Quoting>(
  check: CustomCheck,
  hook: ((seen: Seen, context: Context) => Given | Promise<Given>) | undefined,
): Hook<Seen, Context> | undefined {
  if (!hook) return undefined;
  return async (seen, context) => {
    try {
      const given = await hook.call(check, seen, context);
      return given ? [given].flat().map((fault) => raisedOf(fault, context)) : undefined;
    } catch (error) {
      const reason = context.quote(error instanceof Error ? error.message : String(error));
      throw new ToolshapeError(
        "bad-check",
        `The check "${check.name}" failed: ${reason}`,
        "Mend the check. It sees every reply, errors and crashes too, and `input` is undefined for a call with no arguments.",
      );
    }
  };
}

/** The built-in checks, then the user's. */
export function allChecks(custom: readonly CustomCheck[] = []): Check[] {
  const names = new Set<string>();
  const own = [custom].flat().map((given): Check => {
    const check = defineCheck(given);
    const { name, description, remedy, severity = "error" } = check;
    if (names.has(name))
      throw new ToolshapeError(
        "bad-check",
        `Two checks are named "${name}".`,
        "Give each a name of its own.",
      );
    names.add(name);
    return {
      name,
      description,
      remedy,
      severity,
      onCall: guarded<Trial, CheckContext>(check, check.onCall),
      onTrace: guarded<Trial, CheckContext>(check, check.onTrace),
      onServer: guarded(check, check.onServer),
    };
  });
  return [...CHECKS, ...own];
}
