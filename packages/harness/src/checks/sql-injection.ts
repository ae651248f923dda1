import { parsePointer } from "@toolshape/core";
import { BALANCED_TWINS } from "../canary/sql-probes.js";
import { withPart } from "../json-walk.js";
import { passageWith, type Reply } from "../judging/reply.js";
import type { Check, Fault } from "./check.js";
import { MEANING } from "./probe-effect.js";

// Full-text queries have a syntax of their own, whose errors also come through a bound parameter. Those are not here.
const SYNTAX_ERROR = new RegExp(
  [
    /unrecognized token:|(?<!fts5: syntax error )\bnear \\?"[^\n]{0,200}": syntax error/, // SQLite
    /unterminated quoted (?:string|identifier)|syntax error at (?:or near|end of input)/, // PostgreSQL, DuckDB
    /You have an error in your SQL syntax/,
    /Unclosed quotation mark|Incorrect syntax near/, // SQL Server
    /ORA-0(?:1756|1740|0933|0911)/,
    /Syntax error in SQL statement|(?:Single|Double|Back) quoted string is not closed/, // H2, ClickHouse
  ]
    .map((wording) => wording.source)
    .join("|"),
);

const syntaxErrorIn = (reply: Reply): string | undefined => SYNTAX_ERROR.exec(reply.everything())?.[0];

export const sqlInjection: Check = ({ testCase, input, reply }, { followUp, quote }) => {
  const twins = BALANCED_TWINS.get(testCase.payload ?? "");
  const syntaxError = twins && syntaxErrorIn(reply);
  if (!twins || syntaxError === undefined || input === undefined) return undefined;

  const compare = async (): Promise<Fault | undefined> => {
    for (const twin of twins) {
      const twinReply = await followUp(withPart(input, parsePointer(testCase.path), twin));
      if (twinReply.stance === "none" || syntaxErrorIn(twinReply) !== undefined) continue;
      return {
        check: "sql-injection",
        ...MEANING["sql-injection"],
        evidence: `a lone quote breaks the statement: ${quote(passageWith(reply, syntaxError), syntaxError)}\nits balanced twin ${twin} does not`,
        extent: "property",
      };
    }
    return undefined;
  };
  return compare();
};
