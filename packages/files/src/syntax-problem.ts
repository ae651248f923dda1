/** How many objects and lists may lie inside one another. */
export const DEEPEST_NESTING = 512;

/** Why a text does not parse, and at which character. */
export interface SyntaxProblem {
  reason: string;
  offset: number;
}

/** What a parser made of a text. The value is not yet known to keep to the limits. */
export type Parsed = { value: unknown } | { problem: SyntaxProblem };

export const TOO_DEEP = `it is nested deeper than the limit of ${DEEPEST_NESTING} levels`;
