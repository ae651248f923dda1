import { isJsonObject, type Json, type JsonObject, toPointer } from "@toolshape/core";
import { compileSchema, toRegExp } from "./compile-schema.js";
import { KEYWORDS_BY_TYPE, mapSubschemas } from "./keywords.js";
import { type Problem, quote } from "./problem.js";

type Flaw = [keyword: string, message: string];

const NEEDS_BESIDE_IT: [keyword: string, partners: string[]][] = [
  ["if", ["then", "else"]],
  ["then", ["if"]],
  ["else", ["if"]],
  ["minContains", ["contains"]],
  ["maxContains", ["contains"]],
];

function loneKeywords(schema: JsonObject): Flaw[] {
  const flaws = NEEDS_BESIDE_IT.filter(
    ([keyword, partners]) => keyword in schema && !partners.some((partner) => partner in schema),
  ).map(([keyword, partners]): Flaw => [keyword, `checks nothing without "${partners.join('" or "')}"`]);
  if ("additionalItems" in schema && !Array.isArray(schema.items)) {
    flaws.push(["additionalItems", 'checks nothing unless "items" is a list']);
  }
  return flaws;
}

/** Such as `minLength` on an array, which JSON Schema passes over. */
function keywordsOfAnotherType(schema: JsonObject): Flaw[] {
  const types = [schema.type ?? []].flat().map((type) => (type === "integer" ? "number" : type));
  const isKnown = (type: Json): boolean =>
    [...Object.keys(KEYWORDS_BY_TYPE), "boolean", "null"].includes(`${type}`);
  if (types.length === 0 || !types.every((type) => typeof type === "string" && isKnown(type))) return [];
  return Object.entries(KEYWORDS_BY_TYPE)
    .filter(([type]) => !types.includes(type))
    .flatMap(([type, keywords]) =>
      Object.keys(keywords)
        .filter((keyword) => keyword in schema)
        .map(
          (keyword): Flaw => [
            keyword,
            `is for type ${type}, and the type here is ${quote(schema.type ?? null)}`,
          ],
        ),
    );
}

function brokenPatterns({ pattern, patternProperties }: JsonObject): Flaw[] {
  const check = (keyword: string, source: string): Flaw[] => {
    try {
      toRegExp(source);
      return [];
    } catch {
      return [[keyword, `${quote(source)} is not a regular expression`]];
    }
  };
  const keyPatterns = isJsonObject(patternProperties) ? Object.keys(patternProperties) : [];
  return [
    ...(typeof pattern === "string" ? check("pattern", pattern) : []),
    ...keyPatterns.flatMap((source) => check("patternProperties", source)),
  ];
}

/** Keywords, at any depth, that are well spelt and still cannot do their job. */
export function keywordProblems(schema: JsonObject, pointer: string): Problem[] {
  const problems = [loneKeywords, keywordsOfAnotherType, brokenPatterns]
    .flatMap((find) => find(schema))
    .map(([keyword, message]) => ({ pointer: `${pointer}/${keyword}`, message }));
  mapSubschemas(schema, (subschema, keys) => {
    problems.push(...keywordProblems(subschema, pointer + toPointer(keys)));
    return subschema;
  });
  return problems;
}

/** What only compiling shows, such as a `$ref` that leads nowhere. */
export function compileProblems(schema: JsonObject, pointer: string): Problem[] {
  try {
    compileSchema(schema);
    return [];
  } catch (error) {
    const { missingRef, message } = error as Error & { missingRef?: string };
    const cause = missingRef ? `$ref ${quote(missingRef)} names nothing inside this schema` : message;
    return [{ pointer, message: cause }];
  }
}
