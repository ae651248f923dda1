import { CEILINGS } from "../ceilings.js";
import { noteOn, type SchemaNote } from "../note.js";
import type { Node } from "./node.js";

interface Extent {
  count: number;
  height: number;
}

const LOOP = "This schema applies itself to the same value without end, so the loop was cut here.";
const TOO_MANY = "Too many schemas are combined on one value, so some were ignored here.";

/** Cuts the loops and the explosions among schemas that apply to one and the same value. */
export function untangle(nodes: readonly Node[]): SchemaNote[] {
  const extents = new Map<Node, Extent>();
  const open = new Set<Node>();
  const complaints = new Map<string, SchemaNote>();

  function measure(node: Node): Extent {
    const known = extents.get(node);
    if (known) return known;
    const extent = { count: 1, height: 1 };

    const kept = (child: Node): Node => {
      const inner = open.has(child) || open.size >= CEILINGS.depth ? undefined : measure(child);
      if (!inner || extent.count + inner.count > CEILINGS.combined || inner.height >= CEILINGS.depth) {
        const message = open.has(child) ? LOOP : TOO_MANY;
        complaints.set(`${node.path} ${message}`, noteOn(node, undefined, message));
        return { rules: {} };
      }
      extent.count += inner.count;
      extent.height = Math.max(extent.height, inner.height + 1);
      return child;
    };
    open.add(node);
    for (const keyword of ["allOf", "anyOf", "oneOf"] as const) node[keyword] &&= node[keyword].map(kept);
    for (const keyword of ["not", "if", "then", "else"] as const) node[keyword] &&= kept(node[keyword]);
    for (const [key, child] of node.dependentSchemas ?? []) node.dependentSchemas?.set(key, kept(child));
    open.delete(node);

    extents.set(node, extent);
    return extent;
  }

  for (const node of nodes) measure(node);
  return [...complaints.values()];
}
