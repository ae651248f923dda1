import type { Json, JsonObject, Pack, Target } from "@toolshape/core";
import { COMMAND_PROBES } from "./command-probes.js";
import { PATH_PROBES } from "./path-probes.js";
import { PLACEHOLDER, type Probe } from "./probe.js";
import { SLOW_PROBES } from "./slow-probes.js";
import { SQL_PROBES } from "./sql-probes.js";
import { TEMPLATE_PROBES } from "./template-probes.js";

const tag = "misc-injection";

const URL_PROBES: readonly Probe[] = [
  {
    name: "probe-url",
    isKey: true,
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

/** The probes for this kind of target. */
export function probesFor(target: Pick<Target, "kind">): Probe[] {
  const probes = [
    ...COMMAND_PROBES,
    ...PATH_PROBES,
    ...TEMPLATE_PROBES,
    ...SQL_PROBES,
    ...URL_PROBES,
    ...SLOW_PROBES,
  ];
  return target.kind === "handler" ? [...probes, ...POLLUTION_PROBES] : probes;
}

/** To the generator a probe is a payload like any other, which need not say how its effect is observed. */
export function packOf(probes: readonly Probe[]): Pack {
  return {
    name: "probes",
    payloads: probes.map(({ name, tag, value, description }) => ({ name, tag, value, description })),
  };
}
