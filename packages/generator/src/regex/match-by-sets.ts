import type { AST } from "@eslint-community/regexpp";
import { isAnchored } from "./backtracking.js";

const MOST_STEPS = 2_000_000;
const LINE_BREAK = /[\n\r\u2028\u2029]/;
const testers = new WeakMap<AST.Node, RegExp>();

/** Whether `character` is one of those that a literal, a class or a set stands for. */
export function standsFor(node: AST.Node, flags: string, character: string): boolean {
  if (node.type === "Character" && !flags.includes("i")) return character.codePointAt(0) === node.value;
  const tester = testers.get(node) ?? new RegExp(`^(?:${node.raw})`, flags);
  testers.set(node, tester);
  return tester.test(character);
}

/**
 * Matches without backtracking, by following all the positions that each part can reach at once.
 * Undefined where that takes too many steps, or reaches a backreference.
 */
export function matchesBySets(tree: AST.Pattern, flags: string, text: string): boolean | undefined {
  const characters: ArrayLike<string> =
    flags.includes("u") && /[\ud800-\udbff]/.test(text) ? [...text] : text;
  const multiline = flags.includes("m");
  let steps = MOST_STEPS;

  function holdsAt(node: AST.Assertion, at: number): boolean {
    const before = characters[at - 1] ?? "";
    const after = characters[at] ?? "";
    if (node.kind === "word") return (/\w/.test(before) !== /\w/.test(after)) !== node.negate;
    if (node.kind === "lookahead" || node.kind === "lookbehind") {
      return throughAny(node.alternatives, [at], node.kind === "lookahead").length > 0 !== node.negate;
    }
    const neighbour = node.kind === "start" ? before : after;
    return neighbour === "" || (multiline && LINE_BREAK.test(neighbour));
  }

  function throughAny(alternatives: AST.Alternative[], from: number[], forward: boolean): number[] {
    const reached = alternatives.map(({ elements }) =>
      (forward ? elements : elements.toReversed()).reduce(
        (at, element) => through(element, at, forward),
        from,
      ),
    );
    return reached.length === 1 ? (reached[0] as number[]) : [...new Set(reached.flat())];
  }

  /** The common repeat of a single character, in one pass over a long text. */
  function throughRun(element: AST.Element, start: number, most: number): number[] {
    const reached = [start];
    for (let at = start; at < Math.min(characters.length, start + most); at++) {
      const repeats = at > start && characters[at] === characters[at - 1];
      if (!repeats && !standsFor(element, flags, characters[at] as string)) break;
      reached.push(at + 1);
    }
    steps -= reached.length;
    return reached;
  }

  function throughRepeats({ element, min, max }: AST.Quantifier, from: number[], forward: boolean): number[] {
    let front = from;
    for (let count = 0; count < min && front.length > 0; count++) {
      const before = front;
      front = through(element, before, forward);
      if (front.length === before.length && front.every((at, index) => at === before[index])) break;
    }
    if (forward && front.length === 1 && element.type.startsWith("Character"))
      return throughRun(element, front[0] as number, max - min);
    const reached = new Set(front);
    for (let count = min; count < max && front.length > 0; count++) {
      front = through(element, front, forward).filter((at) => reached.size < reached.add(at).size);
    }
    return [...reached];
  }

  function through(node: AST.Element, from: number[], forward: boolean): number[] {
    if (from.length === 0) return from;
    steps -= node.type === "Backreference" ? Infinity : from.length;
    if (steps < 0) return [];
    if (node.type === "Quantifier") return throughRepeats(node, from, forward);
    if (node.type === "Assertion") return from.filter((at) => holdsAt(node, at));
    if ("alternatives" in node) return throughAny(node.alternatives, from, forward);
    const reached: number[] = [];
    for (const at of from) {
      const character = characters[forward ? at : at - 1];
      if (character !== undefined && standsFor(node, flags, character))
        reached.push(forward ? at + 1 : at - 1);
    }
    return reached;
  }

  // Most texts that match do so from their start, which spares following every other start.
  if (throughAny(tree.alternatives, [0], true).length > 0) return steps < 0 ? undefined : true;
  const starts = isAnchored(tree) && !multiline ? [] : Array.from(characters, (_, at) => at + 1);
  const found = throughAny(tree.alternatives, starts, true).length > 0;
  return steps < 0 ? undefined : found;
}
