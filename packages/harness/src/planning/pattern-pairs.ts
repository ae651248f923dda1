import { type Case, parsePointer, valueAt, wordsOf } from "@toolshape/core";
import { withPart } from "../json-walk.js";
import { descriptionAt, propertyNameAt } from "../judging/property-description.js";
import type { Subject } from "../judging/subject.js";
import { BACKTRACKING_PATTERN, BACKTRACKING_TEXT } from "../probes/slow-probes.js";
import { SEARCH_TERM, TAKES_PATTERNS } from "../wording/topics.js";
import { namesSomething } from "./held-back.js";
import { withPartOf } from "./with-part-of.js";

// A tool that speaks of patterns gets more tries than one that may use them without saying so.
const LIMITS = { spoken: { pairs: 6, switches: 3 }, unspoken: { pairs: 2, switches: 0 } };
const MOST_PLACES = 12;

const labelOf = ({ name }: Case): string =>
  name.slice("injection-".length, -`-${BACKTRACKING_TEXT.name}`.length);

/** The highest `score` first, and otherwise by name, so that the order of a schema's properties does not count. */
function best<Item extends { name: string }>(
  items: readonly Item[],
  score: (item: Item) => number,
  count: number,
): Item[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score || (a.item.name < b.item.name ? -1 : 1))
    .slice(0, count)
    .map(({ item }) => item);
}

/** How much the words about a place, and a switch's value there, suggest a pattern. */
function patternScore({ path, value, origin }: Case, { inputSchema }: Subject): number {
  const name = `${wordsOf(propertyNameAt(path)).join(" ")} ${origin === "member" ? valueAt(value, path) : ""}`;
  const isDescribed = TAKES_PATTERNS.test(descriptionAt(inputSchema, path));
  return 4 * Number(TAKES_PATTERNS.test(name)) + 2 * Number(SEARCH_TERM.test(name)) + 2 * Number(isDescribed);
}

/** A pattern backtracks only on a text that nearly matches, so each goes into one property while the other is in another. */
export function patternPairs(cases: readonly Case[], subject: Subject): Case[] {
  const { name = "", description = "", inputSchema, violationsOf } = subject;
  const texts = cases.filter(({ payload }) => payload === BACKTRACKING_TEXT.name);
  if (texts.length < 2) return [];
  // `"pattern": "…"` is the schema's keyword, and says nothing of what the tool does.
  const schemaWords = JSON.stringify(inputSchema).replace(/"pattern":"(?:[^"\\]|\\.)*"/g, "");
  const limits = LIMITS[TAKES_PATTERNS.test(`${name} ${description} ${schemaWords}`) ? "spoken" : "unspoken"];
  const scores = new Map(texts.map((place) => [place, patternScore(place, subject)]));
  const scoreOf = (place: Case): number => scores.get(place) ?? 0;
  const textScore = (place: Case): number =>
    -Number(namesSomething(propertyNameAt(place.path))) - scoreOf(place) / 8;
  const candidates = best(texts, scoreOf, MOST_PLACES).flatMap((place) =>
    best(
      texts.filter(({ schemaValid }) => schemaValid),
      textScore,
      MOST_PLACES,
    ).flatMap((text) => {
      const withPattern = withPart(place.value, parsePointer(place.path), BACKTRACKING_PATTERN);
      const value = withPartOf(withPattern, place.path, text);
      if (value === undefined || violationsOf(value).length > 0) return [];
      const pair: Case = {
        ...place,
        name: `${place.name}+text-${labelOf(text)}`,
        value,
        description: `${place.path} holds a pattern with nested quantifiers, and ${text.path} a text that nearly matches it`,
      };
      return { name: pair.name, pair, score: scoreOf(place) + textScore(text) };
    }),
  );
  const pairs = best(candidates, ({ score }) => score, limits.pairs).map(({ pair }) => pair);
  const members = cases.filter(({ origin }) => origin === "member");
  const switched = best(members, (member) => patternScore(member, subject), limits.switches).flatMap(
    (setting) =>
      pairs.flatMap((pair) => {
        const value = withPartOf(pair.value, pair.path, setting);
        if (value === undefined || JSON.stringify(value) === JSON.stringify(pair.value)) return [];
        const variant = `${pair.name}+${setting.name.slice("valid-".length)}`;
        return {
          ...pair,
          name: variant,
          value,
          description: `${pair.description}, where ${setting.description}`,
        };
      }),
  );
  return [...pairs, ...switched];
}
