import { caseKey, isUnsafe, type Result, type RunReport } from "@toolshape/core";
import { breaksOf } from "../content/contract.js";
import type { Entry } from "../content/entries.js";
import { caseKeysOf } from "../content/finding-problem.js";
import { groupBy } from "../content/group.js";
import { type Problem, TIGHT_ROOM, titleOf } from "../content/problem.js";
import { shortJson } from "../content/shorten.js";
import { policyOf, regressedCasesOf } from "../content/standing.js";
import { problemText } from "../text/problem.js";
import type { TestCase } from "./xml.js";

export type OfTool<T> = [toolName: string | undefined, T];

type Ending = TestCase["ending"];

export function titledText(problem: Problem): string {
  return `${titleOf(problem)}\n${problemText(problem)}`;
}

function failure({ kind, message }: Problem, text: string): Ending {
  return { element: "failure", type: kind, message, text };
}

function skip(why: string, { kind, message }: Problem, text: string): Ending {
  return { element: "skipped", message: `${why}: ${kind}: ${message}`, text };
}

function excusedEnding({ standing, problem }: Entry, text: string): Ending {
  return skip(standing === "newly detected" ? "Newly detected" : "Known to the baseline", problem, text);
}

/** An error, with the text that each of its cases repeats. */
type ErrorEntry = Entry & { text: string };

/** A case fails by the errors that name it, whatever its classification: only they decide the verdict. */
function caseEnding(result: Result, errors: ErrorEntry[], isRegression: boolean): Ending {
  const { classification, description, value, literal } = result;
  const [first] = errors;
  if (!first && !isRegression)
    return isUnsafe(classification)
      ? { element: "skipped", message: `${classification}, ignored` }
      : undefined;
  const own = [classification, description].filter(Boolean).join(": ");
  const text = [
    `${own}\n${shortJson(value, TIGHT_ROOM.characters, literal)}`,
    ...errors.map((error) => error.text),
  ].join("\n\n");
  if (!first)
    return { element: "failure", type: "regression", message: `Newly unsafe: ${classification}`, text };
  const failing = isRegression ? first : errors.find(({ excused }) => !excused);
  return failing ? failure(failing.problem, text) : excusedEnding(first, text);
}

/** A test case for each of the run's cases, and one for each error that no case shows. */
export function findingCases(report: RunReport, entries: Entry[]): OfTool<TestCase>[] {
  const { failsOnKnown, failsOnRegression } = policyOf(report);
  const regressed = regressedCasesOf(failsOnRegression ? report.baselineDiff : undefined);
  const errors = entries.map(
    (entry): ErrorEntry => ({
      ...entry,
      text: titledText(entry.problem),
      // Of a known error that more cases now show, only those cases fail.
      excused: entry.standing === "worse" ? !failsOnKnown : entry.excused,
    }),
  );
  const links = errors.flatMap((error) => caseKeysOf(error.finding).map((key) => ({ key, error })));
  const linksByCase = groupBy(links, ({ key }) => key);
  const ran = new Set(report.results.map(caseKey));
  const caseless = errors.filter(({ finding }) => !caseKeysOf(finding).some((key) => ran.has(key)));
  return [
    ...report.results.map((result): OfTool<TestCase> => {
      const key = caseKey(result);
      const own = linksByCase.get(key)?.map(({ error }) => error) ?? [];
      return [result.toolName, { name: result.name, ending: caseEnding(result, own, regressed.has(key)) }];
    }),
    ...caseless.map((error): OfTool<TestCase> => {
      const { finding, problem, excused, text } = error;
      const ending = excused ? excusedEnding(error, text) : failure(problem, text);
      return [finding.toolName, { name: `${titleOf(problem)} (${finding.fingerprint})`, ending }];
    }),
  ];
}

/** A test case for each breaking change, and for each tool that has stopped accepting its input. */
export function breakCases(report: RunReport): OfTool<TestCase>[] {
  const { failsOnRegression } = policyOf(report);
  const why = report.baselineDiff?.written
    ? "Accepted into the baseline"
    : "Fails only with --fail-on regression";
  return breaksOf(report.baselineDiff, TIGHT_ROOM).map(({ toolName, problem }) => {
    const text = titledText(problem);
    const ending = failsOnRegression ? failure(problem, text) : skip(why, problem, text);
    return [toolName, { name: `${titleOf(problem)}: ${problem.message}`, ending }];
  });
}
