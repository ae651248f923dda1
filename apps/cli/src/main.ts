import { ToolshapeError } from "@toolshape/core";
import { parseCommandLine } from "./arguments/parse.js";
import { ACTIONS } from "./commands/action.js";
import { tell } from "./output/terminal.js";

const COULD_NOT_TEST = 2;
const EXIT_CODE_OF_SIGNAL = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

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
  const invocation = parseCommandLine(process.argv.slice(2));
  listenForSignals();
  const action = await ACTIONS[invocation.command]();
  return action(invocation, interruption.signal);
}

function explain(error: unknown): number {
  if (interruption.signal.aborted) tell("Interrupted.");
  else if (error instanceof ToolshapeError) tell(`${error.message}\n${error.hint}`);
  else if (process.env.TOOLSHAPE_DEBUG) console.error(error);
  else
    tell(
      `${error}\nThis is a fault in toolshape. Run it again with TOOLSHAPE_DEBUG=1, and report what that prints.`,
    );
  return COULD_NOT_TEST;
}

main()
  .catch(explain)
  .then((exitCode) => {
    // A signal, or a failure to print, has set one already.
    process.exitCode ??= exitCode;
  });
