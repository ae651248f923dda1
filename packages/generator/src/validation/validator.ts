import type { Json } from "@toolshape/core";
import type { ErrorObject, ValidateFunction } from "ajv";
import { holdsSchemas, type Node } from "../schema/node.js";
import { compile, type Delegate } from "./ajv.js";
import { toAjvSchema } from "./ajv-schema.js";
import { brokenRules } from "./broken-rules.js";

export interface Validator {
  /** Ajv's errors; undefined where it cannot tell in reasonable time. */
  errorsOf(node: Node, value: Json): ErrorObject[] | undefined;
  /** Whether `value` is known to satisfy `node`. Compiles nothing where the node's own rules decide. */
  fits(node: Node, value: Json): boolean;
}

const MOST_DELEGATIONS = 1_000_000;
const NO_ERRORS: ErrorObject[] = [];

/** Unless it `explains`, a validator tells only whether there is an error. */
export function createValidator({ formats = true, explains = false } = {}): Validator {
  const delegates = new WeakMap<Node, Delegate>();

  let delegations = 0;

  function delegateTo(node: Node): Delegate {
    let delegate = delegates.get(node);
    if (delegate) return delegate;
    let validate: ValidateFunction | undefined;
    delegate = (value, instancePath) => {
      if (++delegations > MOST_DELEGATIONS) throw new RangeError("The schema takes too long on this value.");
      if (!validate) {
        const { schema, tracks } = toAjvSchema(node, { formats, delegateTo });
        validate = compile(schema, { explains, tracks });
      }
      return validate(value, { instancePath } as never) ? NO_ERRORS : (validate.errors ?? NO_ERRORS);
    };
    delegates.set(node, delegate);
    return delegate;
  }

  function errorsOf(node: Node, value: Json): ErrorObject[] | undefined {
    delegations = 0;
    try {
      return delegateTo(node)(value, "");
    } catch (error) {
      // A ceiling of ours, or a stack overflow.
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }

  return {
    errorsOf,
    fits: (node, value) =>
      brokenRules(node.rules, value).length === 0 &&
      (!holdsSchemas(node) || errorsOf(node, value)?.length === 0),
  };
}
