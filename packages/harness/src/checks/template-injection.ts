import { provedBy } from "../probes/proof.js";
import type { Check } from "./check.js";

export const templateInjection: Check = {
  name: "template-injection",
  description: "Input was evaluated as a template",
  remedy: "Pass the value to the template as data, never as part of its source.",
  severity: "error",
  extent: "property",
  onTrace: (trial, context) =>
    provedBy("template-injection", "The value is evaluated as a template or as code", trial, context),
};
