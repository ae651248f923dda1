import type { Case, Json, ValueSource } from "@toolshape/core";
import type { SchemaNote } from "@toolshape/generator";
import { type Constraint, constraintsOf } from "../../findings/reach.js";
import { type Controls, controlsAmong } from "../../planning/controls.js";
import {
  type CasePlan,
  isNamedBy,
  type PlanInputs,
  type PlannedCase,
  planCases,
} from "../../planning/plan-cases.js";
import { givenAt, withGivenOptionals } from "../../values/given-values.js";
import type { KnownValue } from "../../values/known-values.js";
import { createOffers } from "../../values/offers.js";

/** What replies have taught about the inputs that get into a tool. */
export interface Hints {
  valuesFor?: (path: string) => KnownValue[];
  /** An input that the tool has accepted, and where its values came from. */
  wayIn?: { input: Json; sources: readonly ValueSource[]; afterWrites: number; further?: readonly Case[] };
}

/** One tool's cases, made with the values that were known at the time. */
export interface ToolPlan {
  /** The plainest valid input, which all other cases vary. */
  plainCase?: Case;
  /** Whether this run reports on the plain case. It is sent in any case. */
  reportsPlain: boolean;
  /** The other cases that this run reports on. */
  others: PlannedCase[];
  /** Valid inputs to try where the plain one is turned away. */
  variants: Case[];
  /** Whether the scope names any of its cases, in this shard or another. */
  isNamed: boolean;
  controls: Controls;
  constraints: Constraint[];
  schemaNotes: SchemaNote[];
  heldBack: number;
  sources: readonly ValueSource[];
  /** How many writing tools were entered before a search got into this one, which may need their work. Else 0. */
  afterWrites: number;
  /** Whether replies have given better values for this tool since. */
  isOutdated(): boolean;
}

const MOST_VARIANTS_TRIED = 30;

export async function planTool(inputs: PlanInputs, { valuesFor, wayIn }: Hints = {}): Promise<ToolPlan> {
  const { suggest, sourcesIn, areOutdated } = createOffers(valuesFor);
  const { subject, options } = inputs;
  const planAround = (input: Json | undefined): Promise<CasePlan> =>
    planCases({
      ...inputs,
      suggest: (path) => [...givenAt(options, path), ...suggest(path)],
      wayIn: input,
      further: wayIn?.further,
    });
  const first = await planAround(wayIn?.input);
  const fuller = wayIn ? undefined : withGivenOptionals(first.all[0]?.value, subject, options);
  const { all, chosen, notes, heldBack } = fuller === undefined ? first : await planAround(fuller);
  const plainCase = all[0]?.category === "invalid" ? undefined : all[0];
  const reportsPlain = chosen[0]?.position === 0;
  return {
    plainCase,
    reportsPlain,
    others: chosen.slice(plainCase && reportsPlain ? 1 : 0),
    variants: all
      .filter(({ category, random }) => category === "valid" && !random)
      .slice(1, MOST_VARIANTS_TRIED),
    isNamed:
      !options.scope?.cases?.length ||
      all.some(({ name }) => isNamedBy(options.scope?.cases, subject.name, name)),
    controls: controlsAmong(all),
    constraints: constraintsOf(all),
    schemaNotes: notes,
    heldBack,
    sources: [...new Set([...(wayIn?.sources ?? []), ...sourcesIn(all)])],
    afterWrites: wayIn?.afterWrites ?? 0,
    isOutdated: areOutdated,
  };
}
