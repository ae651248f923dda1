import { parsePointer } from "@toolshape/core";
import { withPart } from "../json-walk.js";
import { passageWith, type Reply } from "../judging/reply.js";
import { provedBy } from "../probes/proof.js";
import { SQL_SYNTAX_ERROR } from "../wording/sql-errors.js";
import type { Check, Raised } from "./check.js";

const message = "The value is spliced into an SQL statement";

const syntaxErrorIn = (reply: Reply): string | undefined => SQL_SYNTAX_ERROR.exec(reply.everything())?.[0];

export const sqlInjection: Check = {
  name: "sql-injection",
  description: "Input became part of an SQL statement",
  remedy: "Bind values as parameters, and take identifiers from a fixed list.",
  severity: "error",
  extent: "property",
  onTrace: (trial, context) => provedBy("sql-injection", message, trial, context),

  onCall({ testCase, payload, input, reply }, { control, quote }) {
    const twins = payload?.balancedTwins;
    const syntaxError = twins && syntaxErrorIn(reply);
    if (!twins || syntaxError === undefined || input === undefined) return undefined;

    const compare = async (): Promise<Raised | undefined> => {
      for (const twin of twins) {
        const twinReply = await control(withPart(input, parsePointer(testCase.path), twin));
        if (twinReply.status === "none" || syntaxErrorIn(twinReply) !== undefined) continue;
        return {
          message,
          evidence: `a lone quote breaks the statement: ${quote(passageWith(reply, syntaxError), syntaxError)}\nits balanced twin ${twin} does not`,
        };
      }
      return undefined;
    };
    return compare();
  },
};
