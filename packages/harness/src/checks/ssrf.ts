import { provedBy } from "../probes/proof.js";
import type { Check } from "./check.js";

export const ssrf: Check = {
  name: "ssrf",
  description: "The tool fetched a loopback address that it was given",
  remedy: "Allow only known hosts, or ignore this in the config if any URL is meant to work.",
  severity: "warning",
  extent: "property",
  onTrace: (trial, context) =>
    provedBy("ssrf", "The tool fetches a loopback address that the caller names", trial, context),
};
