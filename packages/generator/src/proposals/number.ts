import type { Variant } from "../places/place.js";
import { filter } from "../sequence.js";
import { boundOf, keepsRules, rulesOf } from "../shapes/shape.js";
import { exposureOf, isHarmless } from "../values/harm.js";
import { numbersFrom, stepOf, tidy } from "../values/numbers.js";
import { breaking, labelOf, type Proposal } from "./proposal.js";

const BOUNDS = [
  { keyword: "minimum", inward: 1, edge: "minimum", beyond: "below-minimum" },
  { keyword: "maximum", inward: -1, edge: "maximum", beyond: "above-maximum" },
  { keyword: "exclusiveMinimum", inward: 1, edge: "exclusive-min", beyond: "at-exclusive-min" },
  { keyword: "exclusiveMaximum", inward: -1, edge: "exclusive-max", beyond: "at-exclusive-max" },
] as const;

function* boundProposals(variant: Variant): Generator<Proposal> {
  const { shape } = variant;
  for (const { keyword, inward, edge, beyond } of BOUNDS) {
    const bound = boundOf(shape, keyword);
    if (bound === undefined) continue;
    const label = labelOf(variant, keyword);
    const inside = numbersFrom(shape, bound, inward).filter((value) => keepsRules(shape, value));
    const says = `is as near its ${keyword} of ${bound} as it may be`;
    yield { name: `boundary-${label}-${edge}`, category: "boundary", keyword, says, values: inside };

    const outside = numbersFrom(shape, bound, inward > 0 ? -1 : 1);
    // Many a `number` is a count, which a fraction would fail for another reason: step a whole one, then less.
    const twoSteps = stepOf(shape) === undefined && Number.isInteger(bound) && edge === keyword;
    const invalid = { category: "invalid", keyword, says: `breaks its ${keyword} of ${bound}` } as const;
    const values = breaking(shape, keyword, twoSteps ? [bound - inward, ...outside] : outside);
    yield { ...invalid, name: `${beyond}-${label}`, values };
    if (twoSteps)
      yield { ...invalid, name: `just-${beyond}-${label}`, values: breaking(shape, keyword, outside) };
  }
}

function* stepProposals(variant: Variant): Generator<Proposal> {
  const { shape, type } = variant;
  const value = variant.value as number;
  const [step] = rulesOf(shape, "multipleOf");
  const near = (gaps: number[]): number[] =>
    [value, 1].flatMap((start) => gaps.flatMap((gap) => [tidy(start + gap), tidy(start - gap)]));
  if (step !== undefined && !(type === "integer" && Number.isInteger(1 / step))) {
    yield {
      name: `not-multiple-${labelOf(variant, "multipleOf")}`,
      category: "invalid",
      keyword: "multipleOf",
      says: `is not a multiple of ${step}`,
      values: breaking(shape, "multipleOf", near([1, step / 2, 0.5, 2, 3])),
    };
  }
  if (!shape.types.includes("number")) {
    yield {
      name: `not-integer-${labelOf(variant, "type")}`,
      category: "invalid",
      keyword: "type",
      says: "is a fraction where an integer is expected",
      values: breaking(shape, "type", near([0.5, step ?? 0.5])),
    };
  }
}

export function* numberProposals(variant: Variant): Generator<Proposal> {
  const exposure = exposureOf(variant.place.name);
  for (const proposal of [...boundProposals(variant), ...stepProposals(variant)]) {
    yield { ...proposal, values: filter(proposal.values, (value) => isHarmless(value, exposure)) };
  }
}
