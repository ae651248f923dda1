import type { Diagnostic } from "@toolshape/core";

/** A diagnostic before masking. `secret` marks one whose values lie under a secret-looking key. */
export interface Failure extends Diagnostic {
  secret?: boolean;
}
