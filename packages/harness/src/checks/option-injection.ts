import { provedBy } from "../probes/proof.js";
import type { Check } from "./check.js";

export const optionInjection: Check = {
  name: "option-injection",
  description: "Input acted as an option of a program that the tool runs",
  remedy: 'Put "--" before the value, or refuse values that start with a hyphen.',
  severity: "error",
  extent: "property",
  // A shell that runs the value also hands its words to a program as options.
  followsFrom: "command-injection",
  onTrace: (trial, context) =>
    provedBy("option-injection", "A program takes the value as one of its options", trial, context),
};
