import { isJsonObject, type Json, type JsonObject, ToolshapeError, toPointer } from "@toolshape/core";
import { CEILINGS } from "../ceilings.js";
import { asJson, show } from "../json.js";
import { noteOn, type SchemaNote } from "../note.js";
import { patternOf } from "../regex/pattern.js";
import { allowsAnything, type Node, SCHEMA_LISTS, SCHEMA_MAPS, SINGLE_SCHEMAS } from "./node.js";
import { indexReferences, type References } from "./references.js";
import { draftOf, respell } from "./respell.js";
import { type Complain, ignored, readRules } from "./rules.js";
import { untangle } from "./untangle.js";

interface Reading {
  draft: number;
  notes: SchemaNote[];
  references: References;
  /** The nodes of each raw schema, by dynamic scope. */
  nodes: Map<JsonObject, Map<string, Node>>;
  /** Nodes that are yet to be filled in: a queue, so that no depth overflows the stack. */
  queue: [node: Node, raw: JsonObject, scope: readonly string[]][];
}

const REFERENCE_KEYWORDS = ["$ref", "$dynamicRef", "$recursiveRef"];
const ITEM_KEYWORDS = ["items", "contains", "unevaluatedItems"];
const LONGEST_DYNAMIC_SCOPE = 4;

function nodeFor(
  reading: Reading,
  raw: Json,
  schemaPath: string,
  path: string,
  scope: readonly string[],
): Node {
  const node: Node = { rules: raw === false ? { type: [] } : {}, schemaPath, path };
  if (!isJsonObject(raw)) {
    if (typeof raw !== "boolean") {
      reading.notes.push(
        noteOn(node, undefined, `${show(raw)} is not a schema, so any value is allowed here.`),
      );
    }
    return node;
  }
  const byScope = reading.nodes.get(raw) ?? new Map<string, Node>();
  const known = byScope.get(scope.join());
  if (known) return Object.assign(known, { shared: true });
  reading.nodes.set(raw, byScope.set(scope.join(), node));
  reading.queue.push([node, raw, scope]);
  return node;
}

function readSubschemas(
  node: Node,
  schema: JsonObject,
  complain: Complain,
  child: (raw: Json, keys: [string, ...(string | number)[]], inputKey?: string | number) => Node,
): void {
  for (const keyword of SINGLE_SCHEMAS) {
    const raw = schema[keyword];
    if (raw !== undefined)
      node[keyword] = child(raw, [keyword], ITEM_KEYWORDS.includes(keyword) ? 0 : undefined);
  }
  for (const keyword of SCHEMA_LISTS) {
    const raws = schema[keyword];
    if (raws === undefined) continue;
    const isUnion = keyword === "anyOf" || keyword === "oneOf";
    if (!Array.isArray(raws) || (isUnion && raws.length === 0)) {
      complain(keyword, ignored(keyword, "a list of schemas", raws));
    } else if (isUnion && raws.length > CEILINGS.branches) {
      complain(keyword, `"${keyword}" has more than ${CEILINGS.branches} branches, so it was ignored.`);
    } else if (raws.length > 0) {
      node[keyword] = raws.map((raw, at) =>
        child(raw, [keyword, at], keyword === "prefixItems" ? at : undefined),
      );
    }
  }
  for (const keyword of SCHEMA_MAPS) {
    const raws = schema[keyword];
    if (raws === undefined) continue;
    if (!isJsonObject(raws)) {
      complain(keyword, ignored(keyword, "an object of schemas", raws));
      continue;
    }
    node[keyword] = new Map();
    for (const [key, raw] of Object.entries(raws)) {
      if (raw === undefined) continue;
      if (keyword === "patternProperties" && !patternOf(key)) {
        complain(keyword, `${show(key)} is not a regular expression, so it was ignored.`);
      } else node[keyword].set(key, child(raw, [keyword, key], keyword === "properties" ? key : undefined));
    }
  }
}

function fill(reading: Reading, node: Node, raw: JsonObject, outerScope: readonly string[]): void {
  const { schema, spellings, dated } = respell(raw);
  const { schemaPath = "", path = "" } = node;
  const complain: Complain = (keyword, message) =>
    reading.notes.push(noteOn(node, spellings[keyword] ?? keyword, message));
  const resource = reading.references.dynamicResourceOf(raw);
  const scope = resource
    ? [...new Set([...outerScope, resource])].slice(0, LONGEST_DYNAMIC_SCOPE)
    : outerScope;

  for (const [keyword] of dated.filter(([, lastDraft]) => reading.draft > lastDraft)) {
    const message = `"${keyword}" has the form of an earlier draft, which validators of this one refuse. It was tested as meant.`;
    reading.notes.push(noteOn(node, keyword, message));
  }
  node.rules = readRules(schema, complain);
  if (schema.default !== undefined) node.default = asJson(schema.default);
  const examples = Array.isArray(schema.examples) ? schema.examples : [schema.example];
  node.examples = examples
    .map((example) => (example === undefined ? undefined : asJson(example)))
    .filter((example) => example !== undefined);
  readSubschemas(node, schema, complain, (child, [keyword, ...keys], inputKey) => {
    const childPath = inputKey === undefined ? path : path + toPointer([inputKey]);
    return nodeFor(
      reading,
      child,
      schemaPath + toPointer([spellings[keyword] ?? keyword, ...keys]),
      childPath,
      scope,
    );
  });
  for (const keyword of REFERENCE_KEYWORDS) {
    const reference = schema[keyword];
    if (reference === undefined) continue;
    const target =
      typeof reference === "string" &&
      reading.references.resolve(raw, reference, keyword === "$ref" ? [] : scope);
    if (target && target.raw !== reading.references.resolve(raw, reference)?.raw) {
      node.disputed = true;
      complain(
        keyword,
        `Validators differ on what ${show(reference)} names here, so no case is about this part.`,
      );
    }
    if (target)
      node.allOf = [nodeFor(reading, target.raw, target.schemaPath, path, scope), ...(node.allOf ?? [])];
    else
      complain(
        keyword,
        `${show(reference)} names nothing inside this schema, so it was ignored. References are never fetched.`,
      );
  }
}

/** Reads a schema of any draft. A broken keyword is left out, with a note. */
export function readSchema(schema: unknown): { root: Node; notes: SchemaNote[] } {
  if (!isJsonObject(schema) && typeof schema !== "boolean") {
    throw new ToolshapeError(
      "bad-schema",
      `A JSON Schema is an object or a boolean, not ${show(schema)}.`,
      'Pass the tool\'s input schema, such as { "type": "object", "properties": { … } }.',
    );
  }
  const object = isJsonObject(schema) ? schema : {};
  const draft = draftOf(object);
  const reading: Reading = {
    draft,
    notes: [],
    nodes: new Map(),
    queue: [],
    references: indexReferences(object, draft),
  };
  const root = nodeFor(reading, schema, "", "", []);
  for (const [node, raw, scope] of reading.queue) fill(reading, node, raw, scope);
  const nodes = reading.queue.map(([node]) => node);
  // zod writes "never" and "undefined" as { not: {} }.
  for (const node of nodes) if (node.not && allowsAnything(node.not)) node.rules.type = [];
  return { root, notes: [...reading.notes, ...untangle(nodes)] };
}
