import { provedBy } from "../probes/proof.js";
import type { Check } from "./check.js";

export const commandInjection: Check = {
  name: "command-injection",
  description: "Input ran as a shell command",
  remedy: "Start the program without a shell, with the value as one argument.",
  severity: "error",
  extent: "property",
  onTrace: (trial, context) => provedBy("command-injection", "The value is run by a shell", trial, context),
};
