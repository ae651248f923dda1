// Which edition of toolshape first finds a fault. A baseline of an older one does not count it as a regression.
import type { Finding } from "@toolshape/core";
import type { Fault } from "../checks/check.js";

/** Raise it in the first change after a release that adds a check or a case, or lets a check see more. */
export const EDITION = 2;

/** The checks that each edition added. */
export const ADDED_CHECKS: Readonly<Record<number, readonly string[]>> = {
  2: [
    "bad-value",
    "broken-paging",
    "broken-tool",
    "client-rejects",
    "corrupted-write",
    "false-annotation",
    "flaky",
    "hidden-failure",
    "ignored-argument",
    "invalid-definition",
    "lost-write",
    "outlives-client",
    "oversized-reply",
    "protocol-violation",
    "state-damaged",
    "url-injection",
  ],
};

export function sinceOf({ check, since }: Fault): Pick<Finding, "since"> {
  const added = Object.entries(ADDED_CHECKS).find(([, names]) => names.includes(check))?.[0];
  const edition = since ?? added;
  return edition === undefined ? {} : { since: Number(edition) };
}
