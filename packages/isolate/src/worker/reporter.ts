import { writeSync } from "node:fs";
import { type EndReport, WORKER_FD, type WorkerReport } from "../protocol.js";
import { jsonView } from "./json-view.js";
import { sleepForGood, stringify } from "./originals.js";

export type EndFacts = Required<Omit<EndReport, "type" | "outcome">>;

/** Each method returns once its report is in the pipe, where it outlives this process. */
export interface Reporter {
  step(type: Exclude<WorkerReport["type"], "ended">): void;
  /** `ending` is an Ending in JSON. */
  end(ending: string, output: string, polluted: string[], facts: EndFacts): void;
}

const write = writeSync;

/** Reports are put together as text, which is quick, and which a polluted prototype cannot alter. */
export function createReporter(token: string): Reporter {
  function send(fields: string): void {
    try {
      write(WORKER_FD, `\n${token}{${fields}}\n`);
    } catch {
      // The parent is gone, and the host is about to end the group; or the handler closed the pipe.
      sleepForGood();
    }
  }

  return {
    step: (type) => send(`"type":"${type}"`),
    end(ending, output, polluted, { ms, spent, overtime, stackless }) {
      const extras =
        (output === "" ? "" : `"output":${stringify(output)},`) +
        (polluted.length === 0 ? "" : `"polluted":${jsonView(polluted)},`);
      const outcome = extras === "" ? ending : `{${extras}${ending.slice(1)}`;
      send(
        `"type":"ended","outcome":${outcome},"ms":${ms},"spent":${spent},"overtime":${overtime},"stackless":${stackless}`,
      );
    },
  };
}
