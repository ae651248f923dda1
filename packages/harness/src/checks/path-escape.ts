import { provedBy } from "../probes/proof.js";
import type { Check } from "./check.js";

export const pathEscape: Check = {
  name: "path-escape",
  description: "A path reached outside the tool's folder",
  remedy: "Decode and resolve the path first, then check that it lies inside the folder.",
  severity: "error",
  extent: "property",
  onTrace: (trial, context) =>
    provedBy("path-escape", "The value reaches files outside the tool's own folder", trial, context),
};
