import { isUnsafe, type Result, type RunReport } from "@toolshape/core";
import { type Entry, entriesOf } from "../content/entries.js";
import { groupBy } from "../content/group.js";
import { TIGHT_ROOM } from "../content/problem.js";
import { counted, firstLines, shorten } from "../content/shorten.js";
import { problemLines } from "./problem.js";
import { alignedRows, type Terminal } from "./terminal.js";
import { warningBlocks } from "./warnings.js";

const MOST_CASES = 20;

function unsafeCaseLines(results: Result[], terminal: Terminal): string[] {
  const isPayload = ({ tag, classification }: Result): boolean =>
    tag !== undefined && classification === "unexpected-success";
  const listed = results.filter((result) => !isPayload(result));
  const rows = listed
    .slice(0, MOST_CASES)
    .map(({ classification, name, description = "" }): [string, string] => [
      `${classification}  ${shorten(name, 200)}`,
      shorten(description, 200),
    ]);
  const tags = [...groupBy(results.filter(isPayload), ({ tag }) => tag)];
  const byTag = firstLines(tags, 8, ([tag, group]) =>
    tags.length > 1 ? `${group.length} ${tag}` : `${tag}`,
  ).join(", ");
  const payloads = `unexpected-success  ${counted(results.length - listed.length, "payload")}`;
  return [
    ...alignedRows(rows, terminal),
    ...(listed.length > rows.length ? [`  … and ${listed.length - rows.length} more`] : []),
    ...(tags.length > 0 ? alignedRows([[payloads, byTag]], terminal) : []),
  ];
}

/** Every error in full, then the warnings. A handler's errors list their unsafe cases. */
export function findingBlocks(report: RunReport, terminal: Terminal): string[][] {
  const unsafe = report.server ? [] : report.results.filter(({ classification }) => isUnsafe(classification));
  const unsafeByName = new Map(unsafe.map((result) => [result.name, result]));
  const errorLines = ({ finding, problem }: Entry): string[] => {
    const cases = finding.cases.flatMap((name) => unsafeByName.get(name) ?? []);
    return [
      ...problemLines(problem, terminal),
      ...unsafeCaseLines(cases, terminal).map((line) => terminal.paint("dim", line)),
    ];
  };
  const entries = groupBy(entriesOf(report, TIGHT_ROOM), ({ finding }) => finding.severity);
  return [
    ...(entries.get("error") ?? []).map(errorLines),
    ...warningBlocks(entries.get("warning") ?? [], terminal),
  ];
}
