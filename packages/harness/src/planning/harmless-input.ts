import type { Case, Json } from "@toolshape/core";
import { withPart } from "../json-walk.js";
import type { Subject } from "../judging/subject.js";
import { type Caution, UNLIKELY_ID } from "./held-back.js";

const MOST_TRIED = 30;

// For a number, a text, a switch, a list and a filter. The first that the schema allows is taken.
const STAND_INS: readonly Json[] = [
  UNLIKELY_ID,
  `${UNLIKELY_ID}`,
  false,
  [UNLIKELY_ID],
  [`${UNLIKELY_ID}`],
  { id: UNLIKELY_ID },
  { id: `${UNLIKELY_ID}` },
];

/** A valid input to vary in place of a plain one that is held back, made from the first of `cases` that can give one. */
export function harmlessInput(
  cases: readonly Case[],
  { violationsOf }: Subject,
  caution: Caution,
): Json | undefined {
  for (const { value } of cases.filter(({ category }) => category === "valid").slice(0, MOST_TRIED)) {
    let input = value;
    for (const { segments } of caution.doubtfulParts(value)) {
      const candidates = STAND_INS.map((standIn) => withPart(input, segments, standIn));
      input = candidates.find((candidate) => violationsOf(candidate).length === 0) ?? input;
    }
    if (!caution.holdsBack(input)) return input;
  }
  return undefined;
}
