import type { Case, Target } from "@toolshape/core";
import { handlerSubject, type Subject, subjectOf } from "./judging/subject.js";
import type { TestOptions } from "./options.js";
import { chooseTools } from "./planning/choose-tools.js";
import { planCases } from "./planning/plan-cases.js";
import { withRunContext } from "./running/run-context.js";

export interface ToolPlan {
  /** Absent for a handler. */
  name?: string;
  /** Why `testTarget` would not test the tool. */
  skipped?: string;
  cases: Case[];
}

/** What `testTarget` would send with these options, before any value from a reply is known. Calls no tool. */
export function planTarget(target: Target, options: TestOptions = {}): Promise<ToolPlan[]> {
  return withRunContext(target, options, async ({ server, packs }) => {
    const casesOf = async (subject: Subject, toolIndex: number): Promise<Case[]> =>
      (await planCases({ subject, options, packs, toolIndex })).chosen.map(({ testCase }) => testCase);
    if (!server) return [{ cases: await casesOf(handlerSubject(options), 0) }];
    return Promise.all(
      chooseTools(server.tools, options).map(async ({ tool, role, index, skipped }) => ({
        name: tool.name,
        ...(skipped !== undefined && { skipped }),
        cases:
          tool.uncallable === undefined ? await casesOf(subjectOf({ ...tool, role }, options), index) : [],
      })),
    );
  });
}
