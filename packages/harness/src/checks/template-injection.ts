import type { Trial } from "../judging/trial.js";
import { probeInstead } from "../probes/control.js";
import { provedBy } from "../probes/proof.js";
import { BARE_PRODUCT, BEYOND_ARITHMETIC } from "../probes/template-probes.js";
import type { Check, CheckContext } from "./check.js";

const CALCULATOR = {
  severity: "warning",
  message: "The tool calculates with text as well as numbers, though no code was seen to run",
  remedy: "Allow only numbers in an expression, or ignore this in the config.",
} as const;

async function onlyCalculates(trial: Trial, context: CheckContext): Promise<boolean> {
  if (!(await probeInstead(BARE_PRODUCT, trial, context)).works) return false;
  for (const probe of BEYOND_ARITHMETIC) if ((await probeInstead(probe, trial, context)).works) return false;
  return true;
}

export const templateInjection: Check = {
  name: "template-injection",
  description: "Input was evaluated as a template",
  remedy: "Pass the value to the template as data, never as part of its source.",
  severity: "error",
  extent: "property",
  sharesCause: (first, other) => first.finding.severity === "warning" && other.finding.severity === "warning",

  onTrace(trial, context) {
    const [fault] =
      provedBy("template-injection", "The value is evaluated as a template or as code", trial, context) ?? [];
    if (!fault || !trial.payload?.isExpression) return fault;
    return onlyCalculates(trial, context).then((isCalculator) =>
      isCalculator ? { ...fault, ...CALCULATOR } : fault,
    );
  },
};
