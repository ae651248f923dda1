import type { Socket } from "node:net";
import { maskText, ToolshapeError } from "@toolshape/core";
import spawn from "cross-spawn";

const TIME_LIMIT_MS = 60_000;
const SHOWN_OUTPUT = 2000;

// A backslash escapes only a quote or a space, so that Windows paths need no doubling.
const PIECE = /\s+|'([^']*)'|"((?:\\"|[^"])*)"|\\(["' ])|(&&|\|\||[|<>;]|&(?=\s|$))|(["'])|./gsy;

function refuseUsage(message: string, hint: string): never {
  throw new ToolshapeError("usage", message, hint);
}

/** Splits a command into words, as a shell would split plain words and quotes. */
function commandWords(command: string): [string, ...string[]] {
  const words: (string | undefined)[] = [undefined];
  for (const [piece, single, double, escaped, operator, loneQuote] of command.matchAll(PIECE)) {
    if (operator) {
      refuseUsage(
        `--reset-cmd runs without a shell, so ${operator} would not work.`,
        `Put the steps in a script, or write --reset-cmd "${process.platform === "win32" ? "cmd /c" : "sh -c"} '…'".`,
      );
    }
    if (loneQuote) refuseUsage(`--reset-cmd has a ${loneQuote} that is never closed.`, "Close the quote.");
    if (/^\s/.test(piece)) words.push(undefined);
    else words.push((words.pop() ?? "") + (single ?? double?.replaceAll('\\"', '"') ?? escaped ?? piece));
  }
  const [program, ...args] = words.filter((word) => word !== undefined);
  return [
    program || refuseUsage("--reset-cmd names no program.", 'For example, --reset-cmd "node reset.js".'),
    ...args,
  ];
}

function resetFailure(
  command: string,
  problem: string,
  output: string,
  secrets: readonly string[],
): ToolshapeError {
  const message = `The reset command ${maskText(command, secrets)} ${problem}.\n${maskText(output, secrets).slice(-SHOWN_OUTPUT)}`;
  return new ToolshapeError(
    "start-failed",
    message.trim(),
    "Make --reset-cmd succeed on its own first. It runs without a shell.",
  );
}

export function runReset(command: string, secrets: readonly string[], signal?: AbortSignal): Promise<void> {
  const [program, ...args] = commandWords(command);
  return new Promise((resolve, reject) => {
    // cross-spawn finds and quotes Windows's .cmd shims, such as npm, which Node's own spawn refuses.
    const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], signal, killSignal: "SIGKILL" });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (chunk: string) => {
        output = (output + chunk).slice(-10 * SHOWN_OUTPUT);
      });
    }
    const end = (problem?: string): void => {
      clearTimeout(deadline);
      child.kill("SIGKILL");
      // A service that the command has started may hold the pipes open for good.
      for (const stream of [child.stdout, child.stderr]) (stream as Socket).unref();
      if (problem === undefined) resolve();
      else reject(resetFailure(command, problem, output, secrets));
    };
    const deadline = setTimeout(end, TIME_LIMIT_MS, `did not finish within ${TIME_LIMIT_MS / 1000} s`);
    child.on("error", (error) => end(`could not be started: ${error.message}`));
    child.on("exit", (code, signalName) => {
      if (code === 0) end();
      // Its last output may still be on the way.
      else
        setTimeout(end, 50, code === null ? `was ended by ${signalName}` : `failed with exit code ${code}`);
    });
  });
}
