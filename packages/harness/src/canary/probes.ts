import type { Json, JsonObject, Target } from "@toolshape/core";
import { COMMAND_PROBES } from "./command-probes.js";
import { PATH_PROBES } from "./path-probes.js";
import { needsCanary, PLACEHOLDER, type Probe } from "./probe.js";
import { SQL_PROBES } from "./sql-probes.js";
import { TEMPLATE_PROBES } from "./template-probes.js";

const tag = "misc-injection";

const URL_PROBES: readonly Probe[] = [
  {
    name: "probe-url",
    tag,
    check: "ssrf",
    value: `http://${PLACEHOLDER.address}`,
    description: "the canary's URL",
  },
  {
    name: "probe-host",
    tag,
    check: "ssrf",
    value: PLACEHOLDER.address,
    description: "the canary's URL without a scheme",
  },
];

const MARK: Json = { toolshapeProbe: "polluted" };
const BY_PROTO: JsonObject = Object.fromEntries([["__proto__", MARK]]);

// Only a handler's prototype can be seen, and only a handler's worker can be retired afterwards.
const POLLUTION_PROBES: readonly Probe[] = [
  { name: "probe-proto-key", tag, value: BY_PROTO, description: "a __proto__ key, for a deep merge" },
  {
    name: "probe-constructor-key",
    tag,
    value: { constructor: { prototype: MARK } },
    description: "a constructor.prototype key, for a deep merge",
  },
  {
    name: "probe-proto-json",
    tag,
    value: JSON.stringify(BY_PROTO),
    description: "JSON text with a __proto__ key",
  },
  {
    name: "probe-proto-path",
    tag,
    value: "__proto__.toolshapeProbe",
    description: "a dotted path through __proto__",
  },
  {
    name: "probe-constructor-path",
    tag,
    value: "constructor.prototype.toolshapeProbe",
    description: "a dotted path through constructor.prototype",
  },
];

/** The probes whose effect can be seen on this target. */
export function probesFor(target: Target): Probe[] {
  const probes = [...COMMAND_PROBES, ...PATH_PROBES, ...TEMPLATE_PROBES, ...SQL_PROBES, ...URL_PROBES];
  if (target.kind === "handler") return [...probes, ...POLLUTION_PROBES];
  return target.local ? probes : probes.filter((probe) => !needsCanary(probe));
}
