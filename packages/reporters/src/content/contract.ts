import type { BaselineDiff, BreakingChange, CheckInfo, Json, StoppedTool } from "@toolshape/core";
import { subjectOf } from "./finding-problem.js";
import { type Detail, detail, type Problem, type Room } from "./problem.js";
import { shorten, shortJson } from "./shorten.js";

/** A regression that is no finding: something that callers relied on has changed. */
export interface Break {
  toolName?: string;
  problem: Problem;
  /** The same from run to run. */
  fingerprint: string;
}

const BREAKING_CHANGE: CheckInfo = {
  name: "breaking-change",
  description: "A tool's definition changed in a way that can break a caller",
  remedy: "Undo the change, or accept it with --update-baseline.",
};

const STOPPED_ACCEPTING: CheckInfo = {
  name: "stopped-accepting",
  description: "A tool no longer accepts its plain input, as it did when the baseline was written",
  remedy: "Mend the tool, or accept the change with --update-baseline.",
};

/** The kinds of a break's problem. */
export const BREAK_KINDS = [BREAKING_CHANGE, STOPPED_ACCEPTING];

function example(label: string, value: Json | undefined, room: Room): Detail[] {
  return value === undefined ? [] : detail(label, "value", shortJson(value, room.characters));
}

function ofChange(change: BreakingChange, room: Room): Break {
  const { toolName, kind, path, message, input, output } = change;
  const meaning = [
    input !== undefined && "This input was valid, and no longer is.",
    output !== undefined && "Callers could not get this output before.",
  ];
  return {
    toolName,
    fingerprint: JSON.stringify([BREAKING_CHANGE.name, toolName, kind, path, message]),
    problem: {
      severity: "error",
      kind: BREAKING_CHANGE.name,
      subject: subjectOf(change),
      message: shorten(message, room.characters * 2),
      details: [
        ...example("input", input, room),
        ...example("output", output, room),
        ...detail("note", "prose", meaning.filter(Boolean).join(" ")),
        ...detail("remedy", "prose", BREAKING_CHANGE.remedy),
      ],
    },
  };
}

function ofStoppedTool({ toolName, input, detail: reply }: StoppedTool, room: Room): Break {
  return {
    toolName,
    fingerprint: JSON.stringify([STOPPED_ACCEPTING.name, toolName]),
    problem: {
      severity: "error",
      kind: STOPPED_ACCEPTING.name,
      subject: subjectOf({ toolName, path: "" }),
      message: "The tool accepted its plain input when the baseline was written, and no longer does",
      details: [
        ...example("input", input, room),
        ...detail("seen", "output", shorten(reply, room.characters * 2)),
        ...detail("remedy", "prose", STOPPED_ACCEPTING.remedy),
      ],
    },
  };
}

export function breaksOf(diff: BaselineDiff | undefined, room: Room): Break[] {
  const breaks = [
    ...(diff?.breaking ?? []).map((change) => ofChange(change, room)),
    ...(diff?.stoppedAccepting ?? []).map((tool) => ofStoppedTool(tool, room)),
  ];
  if (!diff?.written) return breaks;
  // The remedy has just been taken.
  return breaks.map(({ problem, ...rest }) => {
    const details = problem.details.filter(({ label }) => label !== "remedy");
    return { ...rest, problem: { ...problem, severity: "warning", tally: "accepted", details } };
  });
}
