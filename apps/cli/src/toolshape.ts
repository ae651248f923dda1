#!/usr/bin/env node
import { ToolshapeError } from "@toolshape/core";
import { COMMANDS } from "./arguments/commands.js";
import { parseCommandLine } from "./arguments/parse.js";
import { version } from "./version.js";

const COULD_NOT_TEST = 2;
const EXIT_CODE_OF_SIGNAL = { SIGINT: 130, SIGTERM: 143 } as const;

const interruption = new AbortController();

/** The first signal lets the run report what it knows. A second ends it at once. */
function listenForSignals(): void {
  for (const [signal, exitCode] of Object.entries(EXIT_CODE_OF_SIGNAL)) {
    process.on(signal, () => {
      if (interruption.signal.aborted) process.exit(exitCode);
      process.exitCode = exitCode;
      interruption.abort();
    });
  }
}

async function main(): Promise<number> {
  const request = parseCommandLine(process.argv.slice(2));
  if (request.kind === "help") (await import("./arguments/help.js")).printHelp(request.command);
  if (request.kind === "version") console.log(version());
  if (request.kind !== "command") return 0;
  listenForSignals();
  const action = await COMMANDS[request.invocation.command].load();
  return action(request.invocation, interruption.signal);
}

async function explain(error: unknown): Promise<number> {
  const { tell } = await import("./output/terminal.js");
  if (interruption.signal.aborted) tell("Interrupted.");
  else if (error instanceof ToolshapeError) tell(`${error.message}\n${error.hint}`);
  else if (process.env.TOOLSHAPE_DEBUG) console.error(error);
  else
    tell(
      `${error}\nThis is a fault in toolshape. Run it again with TOOLSHAPE_DEBUG=1, and report what that prints.`,
    );
  return COULD_NOT_TEST;
}

// A reader such as `head` may close the pipe early, which changes no verdict.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const exitCode = await main().catch(explain);
if (!interruption.signal.aborted) process.exitCode = exitCode;
