import type { RunReport } from "@toolshape/core";
import { subjectOf } from "./finding-problem.js";
import { shorten } from "./shorten.js";

/** Each finding that the config took out, by its title, with the config's reason. */
export function ignoredOf({ ignored = [] }: RunReport): [title: string, reason: string][] {
  return ignored.map(({ finding, reason }) => [
    [finding.check, ...subjectOf(finding)].join(" "),
    shorten(reason, 1000),
  ]);
}
