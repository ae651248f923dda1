import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import { memoized } from "../memo.js";
import { longestSafeText } from "./backtracking.js";
import { matchesBySets } from "./match-by-sets.js";

export interface Pattern {
  tree: AST.Pattern;
  flags: string;
  /** The source had to be read in another dialect. */
  repaired: boolean;
  /** The length beyond which a backreference keeps `matches` from answering. */
  longestText: number;
  /** Undefined where the answer would take too long. */
  matches(text: string): boolean | undefined;
}

/** Python's, Go's and PCRE's spellings that JavaScript lacks, and the flags of a leading `(?i)`. */
function translate(source: string): [source: string, flags: string] {
  const [prefix = "", flags = ""] = /^\(\?([ims]+)\)/.exec(source) ?? [];
  const anchors: Record<string, string> = { "\\A": "^", "\\Z": "$", "\\z": "$" };
  const translated = source
    .slice(prefix.length)
    .replace(/\\./gs, (sequence) => anchors[sequence] ?? sequence)
    .replaceAll("(?P<", "(?<")
    .replace(/\(\?P=(\w+)\)/g, "\\k<$1>");
  return [translated, flags];
}

function compile(source: string, flags: string, repaired: boolean): Pattern | undefined {
  try {
    const native = new RegExp(source, flags);
    const tree = new RegExpParser().parsePattern(source, 0, source.length, { unicode: native.unicode });
    const safeLength = longestSafeText(tree);
    const matches = (text: string): boolean | undefined =>
      text.length <= safeLength ? native.test(text) : matchesBySets(tree, flags, text);
    let longestText = Infinity;
    visitRegExpAST(tree, {
      onBackreferenceEnter: () => {
        longestText = safeLength;
      },
    });
    return { tree, flags, repaired, longestText, matches };
  } catch {
    return undefined;
  }
}

/** A schema's regular expression in a form that cannot hang, or undefined if it cannot be read. */
export const patternOf = memoized((source): Pattern | undefined => {
  const [translated, flags] = translate(source);
  return (
    compile(source, "u", false) ?? compile(translated, `${flags}u`, true) ?? compile(translated, flags, true)
  );
});

export function matches(source: string, text: string): boolean | undefined {
  return patternOf(source)?.matches(text);
}
