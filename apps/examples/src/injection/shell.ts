import { z } from "zod";
import { ADDS } from "../kit/tool.js";
import { runProgram, runShell } from "./program.js";
import { defineTwins, freeText, type Twins } from "./twins.js";

const check = "command-injection";

const unquoted = defineTwins({
  name: "shell_unquoted",
  description: "Greets someone.",
  fault: { check, path: "/name" },
  input: z.object({ name: freeText }),
  vulnerable: ({ name }) => runShell("shell_unquoted", `echo Hello ${name}`),
  mended: ({ name }) => runProgram("shell_unquoted", "echo", ["Hello", name]),
});

const singleQuoted = defineTwins({
  name: "shell_single_quoted",
  description: "Counts the words of a document.",
  fault: { check, path: "/document/body" },
  input: z.object({ document: z.object({ body: freeText }) }),
  vulnerable: ({ document }) => runShell("shell_single_quoted", `echo '${document.body}' | wc -w`),
  mended: ({ document }) => runShell("shell_single_quoted", 'echo "$1" | wc -w', document.body),
});

const doubleQuoted = defineTwins({
  name: "shell_double_quoted",
  description: "Prints a heading.",
  fault: { check, path: "/title" },
  input: z.object({ title: freeText.nullable() }),
  vulnerable: ({ title }) => runShell("shell_double_quoted", `echo "# ${title ?? "Untitled"}"`),
  mended: ({ title }) => runShell("shell_double_quoted", 'echo "# $1"', title ?? "Untitled"),
});

/** A logger that says the same whatever happens, so that only a side effect can give it away. */
function silent(name: string, quote: string): Twins {
  const log = (script: string, ...values: string[]): string => {
    try {
      runShell(name, `${script} >> activity.log`, ...values);
    } catch {
      // Logging is best effort.
    }
    return "Logged";
  };
  return defineTwins({
    name,
    description: "Adds an entry to the activity log.",
    annotations: ADDS,
    fault: { check, path: "/words/0" },
    input: z.object({ words: z.array(freeText).max(5) }),
    vulnerable: ({ words }) => log(`echo ${words.map((word) => quote + word + quote).join(" ")}`),
    mended: ({ words }) => log('echo "$@"', ...words),
  });
}

export const shellTwins: Twins[] = [
  unquoted,
  singleQuoted,
  doubleQuoted,
  silent("shell_silent_unquoted", ""),
  silent("shell_silent_single_quoted", "'"),
  silent("shell_silent_double_quoted", '"'),
];
