import { fileURLToPath } from "node:url";
import { childEnvironment, type HandlerTarget, type Outcome, ToolshapeError } from "@toolshape/core";
import { jobText } from "./parent/job.js";
import { createPool } from "./parent/pool.js";
import { resolveHandler } from "./parent/resolve-handler.js";

export interface HandlerOptions {
  /** The most calls that run at once. Default: one, rising to one for each core while calls queue up. */
  workers?: number;
  /** Gives each call a new worker, which imports the handler again. Default: false. */
  fresh?: boolean;
  /** Variables to add to the inherited environment, from which those that look secret are withheld. Default: none. */
  env?: Record<string, string>;
}

function refuse(name: string, expected: string, value: unknown): never {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new ToolshapeError("usage", `${name} must be ${expected}, but is ${shown}`, `Correct ${name}.`);
}

function checkOptions({ workers, fresh, env = {} }: HandlerOptions): void {
  if (workers !== undefined && !(Number.isSafeInteger(workers) && workers >= 1))
    refuse("workers", "a whole number of at least 1", workers);
  if (fresh !== undefined && typeof fresh !== "boolean") refuse("fresh", "true or false", fresh);
  if (typeof env !== "object" || env === null) refuse("env", "an object of names and values", env);
  for (const [name, value] of Object.entries(env)) {
    // The value may be a secret, so the message leaves it out.
    if (typeof value === "string" && !`${name}${value}`.includes("\0")) continue;
    throw new ToolshapeError("usage", `env.${name} must be text without a null byte`, `Correct env.${name}.`);
  }
}

const unanswered = async (reason: string): Promise<Outcome> => ({ kind: "unanswered", reason });

/**
 * A handler module as a Target. Its first worker starts at once, and keeps the process alive only during calls.
 * Throws a ToolshapeError if `path` names no file or an option is wrong.
 */
export function createHandlerTarget(path: string, options: HandlerOptions = {}): HandlerTarget {
  checkOptions(options);
  const { env, secrets } = childEnvironment(process.env, options.env);
  const hostEntry = fileURLToPath(new URL("./isolate-host.entry.js", import.meta.url));
  const pool = createPool(
    { hostEntry, handlerFile: resolveHandler(path), cwd: process.cwd(), env },
    options.workers,
    options.fresh ?? false,
  );
  return {
    kind: "handler",
    path,
    secrets,
    call(call) {
      if (call.kind === "list") return unanswered("a handler has no list of tools");
      const text = jobText(call.input, call.timeoutMs);
      return text ? pool.call(text, call.timeoutMs) : unanswered("the input cannot be written as JSON");
    },
    stop: pool.stop,
  };
}
