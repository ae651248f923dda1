import type { JsonObject } from "./json.js";

export interface Payload {
  /** Unique across all packs of a run. Cases are named `injection-<property>-<name>`. */
  name: string;
  /** The class of attack, such as `path-traversal`. */
  tag: string;
  /** Text takes the place of each string of the input. An object's keys are added to each object. */
  value: string | JsonObject;
  description?: string;
  /** Only for properties with these names; `*` is a wildcard, and case is ignored. Default: all. */
  properties?: readonly string[];
  /** Accepting the payload is a fault under any policy. Default: false. */
  mustReject?: boolean;
  /** Text that appears in a reply only if the payload took effect. */
  proof?: string;
}

export interface Pack {
  /** The version of the pack format. Default: 1. */
  packVersion?: 1;
  name: string;
  payloads: readonly Payload[];
}
