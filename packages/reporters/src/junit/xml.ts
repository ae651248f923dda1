import { plainLine, plainText } from "../plain-text.js";

export interface TestCase {
  name: string;
  /** Absent for a case that passed. */
  ending?: { element: "failure" | "error" | "skipped"; message: string; type?: string; text?: string };
}

export interface TestSuite {
  name: string;
  cases: TestCase[];
  /** What is worth reading but fails nothing. */
  remarks: string[];
}

type Attributes = Record<string, string | number | undefined>;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const withEntities = (text: string): string => text.replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);

// Jenkins and GitLab attach the file that `[[ATTACHMENT|path]]` names.
const content = (text: string): string =>
  withEntities(plainText(text)).replaceAll("[[ATTACHMENT|", "[\\u005bATTACHMENT|");

function element(name: string, attributes: Attributes, inner = ""): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${withEntities(plainLine(String(value)))}"`,
  );
  return `<${name}${pairs.join("")}${inner === "" ? "/>" : `>${inner}</${name}>`}`;
}

function nested(children: string[], depth: number): string {
  if (children.length === 0) return "";
  return `${children.map((child) => `\n${"  ".repeat(depth)}${child}`).join("")}\n${"  ".repeat(depth - 1)}`;
}

function countsOf(cases: TestCase[]): Attributes {
  const count = (wanted: string): number => cases.filter(({ ending }) => ending?.element === wanted).length;
  return {
    tests: cases.length,
    failures: count("failure"),
    errors: count("error"),
    skipped: count("skipped"),
  };
}

// Cases are not timed one by one, but some readers insist on a `time`.
function suiteXml({ name: classname, cases, remarks }: TestSuite): string {
  const children = cases.map(({ name, ending }) => {
    const inner =
      ending &&
      element(ending.element, { message: ending.message, type: ending.type }, content(ending.text ?? ""));
    return element("testcase", { classname, name, time: 0 }, nested(inner ? [inner] : [], 3));
  });
  if (remarks.length > 0) children.push(element("system-out", {}, content(remarks.join("\n\n"))));
  return element("testsuite", { name: classname, ...countsOf(cases), time: 0 }, nested(children, 2));
}

export function junitXml(name: string, suites: TestSuite[], durationMs = 0): string {
  // The Jenkins schema has no `skipped` at the root.
  const counts = { ...countsOf(suites.flatMap(({ cases }) => cases)), skipped: undefined };
  const attributes = { name, ...counts, time: (durationMs / 1000).toFixed(3) };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", attributes, nested(suites.map(suiteXml), 1))}\n`;
}
