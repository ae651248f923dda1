import { setTimeout as sleep } from "node:timers/promises";
import { isJsonObject } from "@toolshape/core";
import type { StderrTail } from "./stderr-tail.js";
import type { Answer } from "./wire.js";

const PATIENCE_MS = 250;
const QUIET_MS = 10;
// After this many waits in a row for nothing, the server is taken to log no exceptions.
const MOST_WAITS_IN_VAIN = 3;
const TRACE = /Traceback \(|^\s+at |^goroutine /m;

/** Whether an error names the tool and gives no reason, as in "Error executing tool add". */
function givesNoReason(answer: Answer, toolName: string): boolean {
  if (answer.kind !== "returned" || !isJsonObject(answer.value) || answer.value.isError !== true)
    return false;
  const [block] = Array.isArray(answer.value.content) ? answer.value.content : [];
  const text = isJsonObject(block) ? block.text : undefined;
  return (
    typeof text === "string" &&
    text.length < 300 &&
    !text.includes(": ") &&
    text.replace(/'?\.?$/, "").endsWith(toolName)
  );
}

/**
 * Gives a function that waits for the traceback behind an error that gives no reason. A launcher such as Docker, or
 * a logger with a queue, delivers it after the reply, where it would pass for the next call's.
 */
export function tracebackWaiter(
  stderr: StderrTail,
): (answer: Answer, toolName: string, began: number) => Promise<void> | undefined {
  let waitsInVain = 0;

  async function wait(began: number): Promise<void> {
    let hasTrace = false;
    for (let waited = 0, seen = -1; waited < PATIENCE_MS; waited += QUIET_MS) {
      const { output = "", wholeOutput = output } = stderr.since(began);
      hasTrace = TRACE.test(wholeOutput);
      if (hasTrace && seen === stderr.position()) break;
      seen = stderr.position();
      await sleep(QUIET_MS);
    }
    waitsInVain = hasTrace ? 0 : waitsInVain + 1;
  }

  return (answer, toolName, began) =>
    waitsInVain < MOST_WAITS_IN_VAIN && givesNoReason(answer, toolName) ? wait(began) : undefined;
}
