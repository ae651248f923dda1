// The package's entry is UMD, whose names Node cannot see: only the default import works everywhere.
import jsonc from "jsonc-parser";
import { DEEPEST_NESTING, type Parsed, type SyntaxProblem, TOO_DEEP } from "./syntax-problem.js";

const REASONS: Record<ReturnType<typeof jsonc.printParseErrorCode>, string> = {
  InvalidSymbol: "unexpected text; strings need straight double quotes, and NaN and Infinity are not JSON",
  InvalidNumberFormat: "this is not a JSON number",
  PropertyNameExpected: "expected a key in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: "expected a colon",
  CommaExpected: "expected a comma",
  CloseBraceExpected: "expected a closing }",
  CloseBracketExpected: "expected a closing ]",
  EndOfFileExpected: "expected the end of the file, since the document is complete",
  InvalidCommentToken: "a comment cannot stand here",
  UnexpectedEndOfComment: "this comment is never closed",
  UnexpectedEndOfString: "this string is not closed on its line",
  UnexpectedEndOfNumber: "this number is incomplete",
  InvalidUnicode: "\\u needs four hexadecimal digits; write a backslash as \\\\",
  InvalidEscapeCharacter: "this string has an unknown escape; write a backslash as \\\\",
  InvalidCharacter: "this string holds a control character; write a tab as \\t",
  "<unknown ParseErrorCode>": "this is not JSON",
};

/** Ends the parse at its first problem. */
class Stop {
  constructor(readonly problem: SyntaxProblem) {}
}

/** Parses JSON that may have comments and trailing commas, or finds where it breaks. */
export function parseCommentedJson(text: string): Parsed {
  const kept: string[] = [];
  let copied = 0;
  let depth = 0;
  let lastComma: number | undefined;
  const cuts: [start: number, end: number][] = [];
  const afterValue = (): void => {
    lastComma = undefined;
  };
  const open = (offset: number): void => {
    afterValue();
    if (++depth > DEEPEST_NESTING) throw new Stop({ reason: TOO_DEEP, offset });
  };
  const close = (): void => {
    if (lastComma !== undefined) cuts.push([lastComma, lastComma + 1]);
    afterValue();
    depth--;
  };
  try {
    jsonc.visit(
      text,
      {
        onObjectBegin: open,
        onArrayBegin: open,
        onObjectEnd: close,
        onArrayEnd: close,
        onLiteralValue: afterValue,
        onSeparator: (separator, offset) => {
          if (separator === ",") lastComma = offset;
        },
        onComment: (offset, length) => cuts.push([offset, offset + length]),
        onError: (code, offset) => {
          throw new Stop({ reason: REASONS[jsonc.printParseErrorCode(code)], offset });
        },
      },
      { allowTrailingComma: true, allowEmptyContent: true },
    );
  } catch (error) {
    if (error instanceof Stop) return { problem: error.problem };
    throw error;
  }
  // JSON.parse builds the value, since the library's own builder takes `__proto__` for a prototype.
  for (const [start, end] of cuts.sort(([a], [b]) => a - b)) {
    kept.push(text.slice(copied, start));
    copied = end;
  }
  const clean = kept.join("") + text.slice(copied);
  return { value: clean.trim() === "" ? undefined : JSON.parse(clean) };
}
