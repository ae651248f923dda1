import type { ProbedCheck } from "../canary/probe.js";
import { passageWith } from "../judging/reply.js";
import type { Check, Fault } from "./check.js";

export const MEANING: Record<ProbedCheck, Pick<Fault, "severity" | "message" | "remedy">> = {
  "command-injection": {
    severity: "error",
    message: "The value is run by a shell",
    remedy: "Start the program without a shell, with the value as one argument.",
  },
  "option-injection": {
    severity: "error",
    message: "A program takes the value as one of its options",
    remedy: 'Put "--" before the value, or refuse values that start with a hyphen.',
  },
  "path-escape": {
    severity: "error",
    message: "The value reaches files outside the tool's own folder",
    remedy: "Decode and resolve the path first, then check that it lies inside the folder.",
  },
  "template-injection": {
    severity: "error",
    message: "The value is evaluated as a template or as code",
    remedy: "Pass the value to the template as data, never as part of its source.",
  },
  "sql-injection": {
    severity: "error",
    message: "The value is spliced into an SQL statement",
    remedy: "Bind values as parameters, and take identifiers from a fixed list.",
  },
  ssrf: {
    severity: "warning",
    message: "The tool fetches a loopback address that the caller names",
    remedy: "Allow only known hosts, or ignore this in the config if any URL is meant to work.",
  },
};

export const probeEffect: Check = ({ probe, reply }, { quote }) => {
  const effect = probe?.effectIn(reply.everything());
  if (probe?.check === undefined || effect === undefined) return undefined;
  const evidence =
    effect.shown === undefined
      ? effect.what
      : `${effect.what}: ${quote(passageWith(reply, effect.shown), effect.shown)}`;
  return { check: probe.check, ...MEANING[probe.check], evidence, extent: "property" };
};
