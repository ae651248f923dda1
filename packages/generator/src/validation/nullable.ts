import { holdsSchemas, type Node } from "../schema/node.js";

const isNull = (node: Node | undefined): boolean =>
  node !== undefined && !holdsSchemas(node) && JSON.stringify(node.rules) === '{"type":["null"]}';

/** Whether only its `type` keeps null out. */
const refusesNullByType = (node: Node): boolean =>
  !(node.shared || node.allOf || node.anyOf || node.oneOf || node.not || node.if || node.rules.enum) &&
  node.rules.const === undefined;

/** `anyOf: [X, null]` as X with null among its types: the same values, in less code and with plainer errors. */
export function withNullFolded(node: Node): Node {
  if (node.anyOf?.length !== 2) return node;
  const [a, b] = node.anyOf as [Node, Node];
  const kept = isNull(b) ? a : isNull(a) ? b : undefined;
  const hasMore = Object.keys(node.rules).length > 0 || holdsSchemas({ ...node, anyOf: undefined });
  if (!kept?.rules.type?.length || hasMore || !refusesNullByType(kept)) return node;
  return { ...kept, rules: { ...kept.rules, type: [...new Set([...kept.rules.type, "null" as const])] } };
}
