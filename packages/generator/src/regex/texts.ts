import type { AST } from "@eslint-community/regexpp";
import RandExp from "randexp";
import { CEILINGS } from "../ceilings.js";
import { standsFor } from "./match-by-sets.js";
import { patternOf } from "./pattern.js";

const PLAIN = [..."abcABC123xyzXYZ789defDEF4560ghijklmnopqrstuvwGHIJKLMNOPQRSTUVW"];
const OTHER = [..."_-!@#%+=:,. /$&?;()[]{}<>^|~*'\"`\\\t\néÉßαΩжЖאب٣क한あカ中€😀"];
const TRIES = 48;

const literal = (character: string): string => `(?:${character.replace(/[$()*+./?[\\\]^{|}]/, "\\$&")})`;

function membersOf(node: AST.Node, flags: string, varied: boolean): string[] {
  const listed = (node.type === "CharacterClass" ? node.elements : []).flatMap((element) => {
    if (element.type === "CharacterClassRange") return String.fromCodePoint(element.min.value);
    return element.type === "Character" ? String.fromCodePoint(element.value) : [];
  });
  const isMember = (character: string): boolean => standsFor(node, flags, character);
  const plain = PLAIN.filter(isMember).slice(0, 12);
  if (plain.length > 0 && !varied) return plain;
  return [...plain, ...[...OTHER, ...listed].filter(isMember).slice(0, plain.length > 0 ? 4 : 2)];
}

/** randexp knows only ASCII classes and no lookbehind, so it gets each class as a choice of readable members. */
function simplified(node: AST.Node, flags: string, varied: boolean): string {
  const inner = (child: AST.Node): string => simplified(child, flags, varied);
  switch (node.type) {
    case "Pattern":
    case "Group":
      return `(?:${node.alternatives.map(inner).join("|")})`;
    case "CapturingGroup":
      return `(${node.alternatives.map(inner).join("|")})`;
    case "Alternative":
      return node.elements.map(inner).join("");
    case "Quantifier":
      return `(?:${inner(node.element)}){${node.min},${Math.min(node.max, node.min + (varied ? 8 : 2))}}`;
    case "Assertion":
      return "";
    case "Backreference":
      return `(?:\\${typeof node.ref === "number" ? node.ref : 1})`;
    case "Character":
      return literal(String.fromCodePoint(node.value));
    default:
      return `(?:${membersOf(node, flags, varied).map(literal).join("|")})`;
  }
}

/** How long a text gets, at most, if each repeat is taken as seldom as it may be. */
function leastLength(node: AST.Node): number {
  if (node.type === "Assertion") return 0;
  if (node.type === "Quantifier") return node.min * Math.max(1, leastLength(node.element));
  if (node.type === "Alternative")
    return node.elements.reduce((sum, element) => sum + leastLength(element), 0);
  return "alternatives" in node ? Math.max(...node.alternatives.map(leastLength)) : 1;
}

/** Texts that are likely to match a pattern, the shortest first. Lookarounds are left to chance. */
export function* textsFor(source: string): Generator<string> {
  const pattern = patternOf(source);
  if (!pattern || leastLength(pattern.tree) > CEILINGS.bytes / 10) return;
  let state = 1;
  for (const varied of [false, true]) {
    const maker = new RandExp(simplified(pattern.tree, pattern.flags, varied));
    for (let attempt = 0; attempt < TRIES; attempt++) {
      // Nested repeats multiply, so a text that has grown long takes the shortest way out.
      let draws = attempt === 0 ? 0 : 500;
      maker.randInt = (low, high) => {
        state = (state * 48_271) % 2_147_483_647;
        return draws-- > 0 ? low + (state % (high - low + 1)) : low;
      };
      yield maker.gen();
    }
  }
}
