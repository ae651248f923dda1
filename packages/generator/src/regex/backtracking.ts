import type { AST } from "@eslint-community/regexpp";

const MOST_NATIVE_STEPS = 2e7;

/** An upper bound on the ways in which `node` can match at one position of a text of that length. */
function waysOf(node: AST.Node, length: number): number {
  if ("alternatives" in node && node.type !== "ClassStringDisjunction") {
    return node.alternatives.reduce((sum, alternative) => sum + waysOf(alternative, length), 0);
  }
  if (node.type === "Alternative") {
    return node.elements.reduce((product, element) => product * waysOf(element, length), 1);
  }
  if (node.type !== "Quantifier") return 1;
  const most = Math.min(node.max, Math.max(node.min, length));
  // A group that can match nothing is repeated `min` times, however short the text.
  const idle = node.element.type.startsWith("Character") ? 1 : Math.max(1, node.min - length);
  return idle * (most - node.min + 1) * waysOf(node.element, length) ** Math.max(most, 1);
}

export function isAnchored(tree: AST.Pattern): boolean {
  return tree.alternatives.every(({ elements }) => elements[0]?.raw === "^");
}

/** The length up to which no text makes the built-in engine backtrack for long; -1 if there is none. */
export function longestSafeText(tree: AST.Pattern): number {
  let safe = -1;
  for (let length = 0; length < 2 ** 22; length = Math.ceil(length * 1.25) + 1) {
    if (waysOf(tree, length) * (isAnchored(tree) ? 1 : length + 1) > MOST_NATIVE_STEPS) break;
    safe = length;
  }
  return safe;
}
