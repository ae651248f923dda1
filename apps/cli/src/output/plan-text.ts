import type { ToolPlan } from "@toolshape/harness";
import { plainText } from "@toolshape/reporters";

const oneLine = (text: string): string => plainText(text).replaceAll("\n", " ");

/** What a dry run would do: each tool with its number of cases, and the cases' names if there is one tool. */
export function planText(plans: readonly ToolPlan[]): string {
  const called = plans.filter(({ skipped }) => skipped === undefined);
  const width = Math.max(0, ...plans.map(({ name = "" }) => oneLine(name).length));
  const lines = plans.flatMap(({ name = "handler", skipped, cases }) => {
    const heading = `  ${oneLine(name).padEnd(width)}  ${skipped === undefined ? `${cases.length} case(s)` : `not called: ${oneLine(skipped)}`}`;
    const isDetailed = skipped === undefined && called.length === 1;
    return [
      heading,
      ...(isDetailed ? cases.map(({ category, name }) => `    ${category.padEnd(9)}${oneLine(name)}`) : []),
    ];
  });
  const total = called.reduce((sum, { cases }) => sum + cases.length, 0);
  return [
    "toolshape run: dry run",
    "",
    ...lines,
    "",
    `${total} case(s) would be sent to ${called.length} tool(s). Nothing was called.`,
  ].join("\n");
}
