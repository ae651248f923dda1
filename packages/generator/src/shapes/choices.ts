import { allowsNothing, isSpeltAsText, NOTHING, type Node, reaches } from "../schema/node.js";

/** One way through a union, a condition or a dependency. */
export interface Option {
  /** Names the option in case names. Empty where it is the only one but for null. */
  label: string;
  keyword: string;
  /** What a value must also satisfy. */
  nodes: Node[];
  /** What it must not satisfy, its own `nodes` aside. */
  rivals: readonly Node[];
}

const cache = new WeakMap<Node, Option[][]>();

/** `node` and all that it includes by `allOf`. */
export function included(node: Node): Node[] {
  if (!node.allOf) return [node];
  const nodes = new Set([node]);
  for (const { allOf = [] } of nodes) for (const member of allOf) nodes.add(member);
  return [...nodes];
}

function constantOf(node: Node): string | undefined {
  for (const { rules } of included(node)) {
    const value = rules.enum?.length === 1 ? rules.enum[0] : rules.const;
    if (value !== undefined && typeof value !== "object") return String(value);
  }
  return undefined;
}

/** The constant of the property that tells a branch from the others, whatever the order of properties. */
function tagOf(node: Node): string | undefined {
  const tags = included(node).flatMap(({ properties = [] }) =>
    [...properties].flatMap(([key, child]) => {
      const constant = constantOf(child);
      return constant === undefined ? [] : [[key, constant] as const];
    }),
  );
  return tags.sort(([a], [b]) => (a < b ? -1 : 1))[0]?.[1];
}

function typeNameOf(node: Node): string | undefined {
  return included(node).find(({ rules }) => rules.type?.length === 1)?.rules.type?.[0];
}

function unionOptions(union: Node, keyword: "anyOf" | "oneOf"): Option[] {
  const branches = union[keyword] ?? [];
  const names = branches.map((branch) => constantOf(branch) ?? tagOf(branch) ?? typeNameOf(branch));
  const isNull = (index: number): boolean => typeNameOf(branches[index] as Node) === "null";
  const onlyOne = branches.filter((branch, index) => !isNull(index) && !allowsNothing(branch)).length === 1;
  const options = branches.map((branch, index): Option => {
    const name = names[index];
    const label = name && names.indexOf(name) === names.lastIndexOf(name) ? name : String(index + 1);
    const rivals = keyword === "oneOf" ? branches : [];
    return { label: onlyOne && !isNull(index) ? "" : label, keyword, nodes: [branch], rivals };
  });
  // Made-up text is no spelling of a boolean or a number, and a way out of a recursion comes before another turn.
  const hasScalar = branches.some((branch) => isSpeltAsText(typeNameOf(branch)));
  const ranks = branches.map((branch, index) => {
    if (reaches(branch, union)) return 3;
    return isNull(index) ? 2 : Number(hasScalar && typeNameOf(branch) === "string");
  });
  return [0, 1, 2, 3].flatMap((rank) => options.filter((_, index) => ranks[index] === rank));
}

function* listChoices(node: Node): Generator<Option[]> {
  if (node.anyOf) yield unionOptions(node, "anyOf");
  if (node.oneOf) yield unionOptions(node, "oneOf");
  if (node.if) {
    const tag = constantOf(node.if) ?? tagOf(node.if);
    const label = (word: string): string => (tag === undefined ? word : `${word}_${tag}`);
    yield [
      { label: label("else"), keyword: "else", nodes: node.else ? [node.else] : [], rivals: [node.if] },
      {
        label: label("then"),
        keyword: "then",
        nodes: node.then ? [node.if, node.then] : [node.if],
        rivals: [],
      },
    ];
  }
  for (const [key, dependent] of node.dependentSchemas ?? []) {
    const option = (label: string, nodes: Node[]): Option => ({
      label,
      keyword: "dependentSchemas",
      nodes,
      rivals: [],
    });
    yield [
      option("", [{ rules: {}, properties: new Map([[key, NOTHING]]) }]),
      option(`with_${key}`, [{ rules: { type: ["object"], required: [key] } }, dependent]),
    ];
  }
}

/** The choices that a value has to make to satisfy `node`, each with its plainest option first. */
export function choicesOf(node: Node): Option[][] {
  if (!(node.anyOf || node.oneOf || node.if || node.dependentSchemas)) return [];
  const choices = cache.get(node) ?? [...listChoices(node)];
  cache.set(node, choices);
  return choices;
}
