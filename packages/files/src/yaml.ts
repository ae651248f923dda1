import { type Document, isScalar, Lexer, Parser, parseDocument, visit } from "yaml";
import { DEEPEST_NESTING, type Parsed, type SyntaxProblem, TOO_DEEP } from "./syntax-problem.js";

// Room for an anchor in every case of a long suite, and none for aliases of aliases of aliases.
const MOST_ALIAS_USES = 10_000;

const REASONS: Record<string, string> = {
  MULTIPLE_DOCS: "a second document starts here, and a file may hold only one",
  NON_STRING_KEY: "a key must be text; put a value that starts with { or [ in quotes",
  TAG_RESOLVE_FAILED: "this tag has no meaning in JSON; put a value that starts with ! in quotes",
};

/** Stops at the limit, where the library would read on until its stack overflows. */
function nestingProblem(text: string): SyntaxProblem | undefined {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The stack also holds the document, and the scalar being read.
    if (parser.stack.length > DEEPEST_NESTING + 2) return { reason: TOO_DEEP, offset: parser.offset - 1 };
  }
  return undefined;
}

/** The first repeated key, or alias with no anchor. */
function nameProblem(document: Document): SyntaxProblem | undefined {
  const anchors = new Set<string | undefined>();
  let problem: SyntaxProblem | undefined;
  const report = (reason: string, { range }: { range?: number[] | null }): void => {
    problem ??= { reason, offset: range?.[0] ?? 0 };
  };
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias: (_, alias) => {
      if (anchors.has(alias.source)) return;
      report(`no anchor &${alias.source} comes before; put a value that starts with * in quotes`, alias);
    },
    Map: (_, { anchor, items }) => {
      anchors.add(anchor);
      const seen = new Set<unknown>();
      for (const key of items.map(({ key }) => key).filter((key) => isScalar(key))) {
        if (seen.has(key.value)) report(`the key "${String(key.value)}" is there twice`, key);
        seen.add(key.value);
      }
    },
  });
  return problem;
}

/** Parses YAML 1.2 with merge keys into JSON's types only, or finds where it breaks. */
export function parseYaml(text: string): Parsed {
  const tooDeep = nestingProblem(text);
  if (tooDeep) return { problem: tooDeep };
  const document = parseDocument(text, {
    schema: "core",
    merge: true,
    resolveKnownTags: false,
    stringKeys: true,
    prettyErrors: false,
    // The library's own check takes quadratic time.
    uniqueKeys: false,
  });
  const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code in REASONS)];
  if (error) return { problem: { reason: REASONS[error.code] ?? error.message, offset: error.pos[0] } };
  if (document.contents === null) return { value: undefined };

  const problem = nameProblem(document);
  if (problem) return { problem };
  try {
    return { value: document.toJS({ maxAliasCount: MOST_ALIAS_USES }) };
  } catch (failure) {
    const { message } = failure as Error;
    const reason = /alias count/i.test(message) ? "its aliases expand beyond all reason" : message;
    return { problem: { reason, offset: 0 } };
  }
}
