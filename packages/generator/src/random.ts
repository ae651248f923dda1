import { type Case, type Json, ToolshapeError } from "@toolshape/core";
import fc from "fast-check";
import { CEILINGS } from "./ceilings.js";
import { copy, show, sizeOf } from "./json.js";
import { survey } from "./places/survey.js";
import { type Fault, faultsOf } from "./random/faults.js";
import { inputs } from "./random/inputs.js";
import { type KnownValues, type Subject, subjectOf } from "./subject.js";

export interface RandomOptions extends KnownValues {
  /** How many cases to make. */
  count: number;
  /** The same seed gives the same cases. */
  seed: number;
}

const INVALID_PERCENT = 20;
const FAULTS_TRIED = 4;
const LARGE_INPUT = 5000;

type Unnamed = Omit<Case, "name" | "random">;

function withFault(
  subject: Subject,
  input: Json,
  faults: readonly (Fault | undefined)[],
): Unnamed | undefined {
  for (const fault of faults) {
    const value = fault?.apply(input);
    if (!fault || value === undefined || subject.allows(value) !== false) continue;
    const { path, keyword, description } = fault;
    return {
      category: "invalid",
      value,
      description: `a random input where ${description}`,
      schemaValid: false,
      path,
      ...(keyword && { keyword }),
    };
  }
  return undefined;
}

function checkOptions({ count, seed }: RandomOptions): void {
  if (Number.isSafeInteger(count) && count >= 0 && Number.isSafeInteger(seed)) return;
  throw new ToolshapeError(
    "usage",
    `Random cases need a whole count from 0 and a whole seed, not ${show(count)} and ${show(seed)}.`,
    "Pass options such as { count: 100, seed: 1 }.",
  );
}

/**
 * Random inputs that vary several fields at once: most are valid, and the rest break one constraint.
 * There are none for a schema that no valid input was found for, and fewer than `count` if its least input is huge.
 */
export function randomCases(schema: unknown, options: RandomOptions): Case[] {
  checkOptions(options);
  const subject = subjectOf(schema, options);
  const places = survey(subject);
  const [root] = places;
  if (!root) return [];
  const size = sizeOf(root.input);
  const numRuns =
    size > LARGE_INPUT ? Math.min(options.count, Math.ceil(CEILINGS.totalValues / size)) : options.count;
  const faults = faultsOf(subject, places);
  const picks = fc.array(fc.nat(), { minLength: FAULTS_TRIED, maxLength: FAULTS_TRIED });
  const draws = fc.tuple(inputs(subject, root), fc.nat(99), picks);

  return fc
    .sample(draws, { seed: options.seed, numRuns, unbiased: true })
    .map(([drawn, roll, picked], index) => {
      const input = subject.allows(drawn) ? drawn : root.input;
      const tried = roll < INVALID_PERCENT ? picked.map((pick) => faults[pick % faults.length]) : [];
      const valid: Unnamed = {
        category: "valid",
        value: input,
        description: "a random valid input",
        schemaValid: true,
        path: "",
      };
      const made = withFault(subject, input, tried) ?? valid;
      return {
        name: `random-${index + 1}`,
        ...made,
        origin: "random",
        value: copy(made.value),
        random: true,
      };
    });
}
