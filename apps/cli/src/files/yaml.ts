import { parseDocument, visit } from "yaml";
import { type Parsed, type SyntaxProblem, TOO_DEEP } from "./syntax-problem.js";

// Room for an anchor in every case of a long suite, and none for aliases of aliases of aliases.
const MOST_ALIAS_USES = 10_000;

const REASONS: Record<string, string> = {
  MULTIPLE_DOCS: "a second document starts here, and a file may hold only one",
  NON_STRING_KEY: "a key must be text; put a value that starts with { or [ in quotes",
  RESOURCE_EXHAUSTION: TOO_DEEP,
  TAG_RESOLVE_FAILED: "this tag has no meaning in JSON; put a value that starts with ! in quotes",
};

/** Parses YAML 1.2 with merge keys into JSON's types only, or finds where it breaks. */
export function parseYaml(text: string): Parsed {
  const document = parseDocument(text, {
    schema: "core",
    merge: true,
    resolveKnownTags: false,
    stringKeys: true,
    prettyErrors: false,
  });
  const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code in REASONS)];
  if (error) return { problem: { reason: REASONS[error.code] ?? error.message, offset: error.pos[0] } };
  if (document.contents === null) return { value: undefined };

  const anchors = new Set<string | undefined>();
  let problem: SyntaxProblem | undefined;
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias: (_, { source, range }) => {
      if (anchors.has(source)) return;
      const reason = `no anchor &${source} comes before; put a value that starts with * in quotes`;
      problem ??= { reason, offset: range?.[0] ?? 0 };
    },
  });
  if (problem) return { problem };
  try {
    return { value: document.toJS({ maxAliasCount: MOST_ALIAS_USES }) };
  } catch (failure) {
    const { message } = failure as Error;
    const reason = /alias count/i.test(message) ? "its aliases expand beyond all reason" : message;
    return { problem: { reason, offset: 0 } };
  }
}
