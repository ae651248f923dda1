import type { Determinism, Json, RunDifference } from "@toolshape/core";
import { detail, type Problem, type Room } from "./problem.js";
import { counted, shorten, shortJson } from "./shorten.js";

const MEANINGS: Record<Determinism["conclusion"], string> = {
  deterministic: "Both runs started from the reset state and gave the same results.",
  consistentWithoutReset:
    "Both runs gave the same results. That does not prove determinism: state was not reset between them, " +
    "so the second may rest on what the first left. Pass --reset-cmd for a real check.",
  nondeterministic:
    "The two runs gave different results. If the first leaves state behind, reset it with --reset-cmd; " +
    "name values that are meant to vary with --ignore-path.",
};

const KINDS: Record<RunDifference["kind"], string> = {
  status: "The case ended differently",
  assertion: "An assertion came out differently",
  response: "The reply differs",
};

const HINTS: Record<NonNullable<RunDifference["hint"]>, string> = {
  timestamp: "it looks like a timestamp",
  randomId: "it looks like a random id",
  numericDrift: "it looks like a number that drifts",
};

export function determinismSummary(determinism: Determinism): { counts: string; meaning: string } {
  const { compared, skipped, ignored, unlisted = 0, differences, conclusion } = determinism;
  const counts = [
    `${compared} case(s) compared`,
    skipped > 0 && `${skipped} skipped`,
    differences.length > 0 && counted(differences.length + unlisted, "difference"),
    ignored !== undefined && `${counted(ignored, "difference")} ignored`,
  ];
  return { counts: counts.filter(Boolean).join(", "), meaning: MEANINGS[conclusion] };
}

/** Both values as text. Long strings that agree at first are shown from just before they part. */
function valuesOf({ firstValue: a, secondValue: b }: RunDifference, room: Room): string[] {
  const show = (value: Json | undefined): string =>
    value === undefined ? "(absent)" : shortJson(value, room.characters);
  if (typeof a !== "string" || typeof b !== "string") return [show(a), show(b)];
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared += 1;
  const hidden = Math.max(a.length, b.length) > room.characters / 2 && shared > 20 && a !== b;
  return [a, b].map((text) => show(hidden ? `…${text.slice(shared - 10)}` : text));
}

export function problemOfDifference(difference: RunDifference, room: Room): Problem {
  const { caseId, caseName, toolName, kind, path, hint } = difference;
  const [first, second] = valuesOf(difference, room);
  const names = [caseId, ...[toolName, caseName].filter((name) => name && !caseId.includes(name))];
  return {
    severity: "warning",
    kind: "differs",
    subject: names.map((name = "") => shorten(name, 200)),
    message: `${KINDS[kind]}${path ? ` at ${shorten(path, room.characters)}` : ""}${hint ? `; ${HINTS[hint]}` : ""}`,
    details: [...detail("first", "value", first), ...detail("second", "value", second)],
  };
}
