import { FAILED_MEMBER, TYPE_MET } from "../wording/runtime-faults.js";
import { FAILURE_PREFIX } from "../wording/sdk.js";

/**
 * What the code was doing when it failed, whatever value it met. Both "Cannot read properties of null
 * (reading 'trim')" and "q.trim is not a function" give ".trim".
 */
export function operationOf(line: string): string {
  const member = FAILED_MEMBER.exec(line)?.slice(1).find(Boolean);
  return member === undefined ? line.replace(FAILURE_PREFIX, "").replace(TYPE_MET, "").trim() : `.${member}`;
}
