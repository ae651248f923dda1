import {
  type Assertion,
  type Case,
  isJsonObject,
  type Json,
  type JsonObject,
  parsePointer,
  type Suite,
  type SuiteCase,
  ToolshapeError,
  valueAt,
  wordsOf,
} from "@toolshape/core";

type ObjectCase = Case & { value: JsonObject };

/** Whether a validating server may still take it, as SDKs take `"5"` or `true` for a number and null for absent. */
function mayBeCoerced(value: Json | undefined): boolean {
  if (typeof value === "string")
    return /^\s*(?:[-+.\d[{]|(?:true|false|null|yes|no|on|off)?\s*$)/i.test(value);
  return value === null || value === 0 || value === 1 || typeof value === "boolean";
}

const SURELY_REJECTED: ((one: Case) => boolean)[] = [
  ({ name }) => name.startsWith("missing-required-"),
  ({ name, value, path }) => name.startsWith("wrong-type-") && !mayBeCoerced(valueAt(value, path)),
];

function casesOf(tool: string, cases: readonly Case[]): SuiteCase[] {
  const usable = cases.filter((one): one is ObjectCase => isJsonObject(one.value) && !one.tag && !one.random);
  const invalid = usable
    .filter(({ category }) => category === "invalid")
    .sort((a, b) => parsePointer(a.path).length - parsePointer(b.path).length);
  const toSuiteCase = (one: ObjectCase | undefined, name: string, assertion: Assertion): SuiteCase[] => {
    if (one === undefined) return [];
    const operation = { type: "callTool", tool, input: one.value } as const;
    return [{ id: `${tool}/${one.name}`, name: `${tool} ${name}`, operation, assertions: [assertion] }];
  };
  const valid = usable.find(({ category }) => category === "valid");
  return [
    ...toSuiteCase(valid, "accepts valid input", { type: "isError", expected: false }),
    ...SURELY_REJECTED.flatMap((fits) => {
      const one = invalid.find(fits);
      return toSuiteCase(one, `rejects bad input: ${one?.description}`, { type: "rejected" });
    }),
  ];
}

/**
 * A short suite to edit: every tool is listed, accepts its first valid case, and rejects a missing property and a
 * wrong type. A tool without cases is only looked for in the list.
 */
export function starterSuite(
  name: string,
  tools: readonly { name: string; cases: readonly Case[] }[],
): Suite {
  const byName = new Map(tools.filter((tool) => tool.name !== "").map((tool) => [tool.name, tool.cases]));
  if (byName.size === 0) {
    throw new ToolshapeError(
      "nothing-tested",
      "There is no tool to write a suite for.",
      "Check that the server lists tools, and that --tool and --skip-tool leave some.",
    );
  }
  const listing: SuiteCase = {
    id: "tools",
    name: "The server lists its tools",
    operation: { type: "listTools" },
    assertions: Array.from(byName.keys(), (tool) => ({ type: "toolExists", tool })),
  };
  return {
    schemaVersion: 1,
    id: wordsOf(name).join("-") || "suite",
    name: name || "suite",
    cases: [listing, ...[...byName].flatMap(([tool, cases]) => casesOf(tool, cases))],
  };
}
