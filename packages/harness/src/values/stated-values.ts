import { BETWEEN_VALUES, NO_VALUE, OFFERS_VALUES, QUOTED } from "../wording/hints.js";

const MOST_WORDS = 3;

export const quotedIn = (text: string): string[] =>
  [...text.matchAll(QUOTED)].flatMap(([, , value]) => value ?? []);

function membersOf(list: string): string[] {
  const [sentence = ""] = list.replace(/\n\s*(?:[-*•]|\d+\.) /g, "\n").split(/\.(?:\s|$)|[?!]/);
  const quoted = quotedIn(sentence);
  if (quoted.length > 0) return quoted;
  const [members = ""] = sentence.replace(/ \([^()]*\)/g, "").split(")");
  return members.split(BETWEEN_VALUES).flatMap((member) => {
    // What follows a member may explain it, as in "1 for the first".
    const [value = ""] = member.replace(/^[\s[({]+|[\s\]}]+$/g, "").split(/: | - | for /);
    return value === "" || NO_VALUE.test(value) || value.split(" ").length > MOST_WORDS ? [] : value;
  });
}

/** The values that a description or a refusal gives as examples or choices. */
export function listedIn(text: string): string[] {
  return [...text.matchAll(OFFERS_VALUES)].flatMap(([, list = ""]) => membersOf(list));
}
