import { CEILINGS } from "../ceilings.js";
import { lengthOf, show } from "../json.js";
import type { Variant } from "../places/place.js";
import { chain, filter, take } from "../sequence.js";
import { boundOf, rulesOf } from "../shapes/shape.js";
import { formatCheck } from "../validation/formats.js";
import { textsOfFormat } from "../values/believable.js";
import { nearMisses } from "../values/edits.js";
import { isHarmless } from "../values/harm.js";
import { exposureAt, stringsOf, textsOfLength } from "../values/strings.js";
import { breaking, labelOf, loosened, type Proposal } from "./proposal.js";
import { sizeEdges } from "./sizes.js";

function* textsBreaking({ shape, place }: Variant, keyword: "pattern" | "format"): Generator<string> {
  const exposure = exposureAt(shape, place.name);
  const [plain = ""] = take(stringsOf(shape, place.name), 1);
  const length = Math.min(Math.max(boundOf(shape, "minLength") ?? 0, lengthOf(plain)), 1000);
  const texts = chain(
    keyword === "format" ? [`not a ${rulesOf(shape, "format")[0]}`] : [],
    take(stringsOf(loosened(shape, keyword), place.name), keyword === "format" ? 40 : 4),
    nearMisses(plain),
    [..."!1a "].map((character) => character.repeat(length)),
    [""],
  );
  yield* filter(texts, (text) => isHarmless(text, exposure));
}

function* textsOfSize({ shape, place }: Variant, length: number, isBeyond: boolean): Generator<string> {
  yield* take(textsOfLength(shape, place.name, length), 6);
  if (isBeyond && length <= CEILINGS.bytes) yield "_".repeat(length);
}

export function* stringProposals(variant: Variant): Generator<Proposal> {
  const { shape } = variant;
  yield* sizeEdges(variant, "Length", (length, isBeyond) => textsOfSize(variant, length, isBeyond));
  for (const keyword of ["pattern", "format"] as const) {
    const rules = rulesOf(shape, keyword).filter(
      (rule) => keyword === "pattern" || formatCheck(rule, "string"),
    );
    if (rules.length === 0) continue;
    const label = labelOf(variant, keyword);
    yield {
      name: `bad-${keyword}-${label}`,
      category: "invalid",
      keyword,
      says: `does not match its ${keyword} ${show(rules[0])}`,
      values: breaking(shape, keyword, textsBreaking(variant, keyword)),
    };
    if (keyword === "pattern") {
      // Where the plain value is a real id, no other case would send a well-formed one that names nothing.
      const values = take(stringsOf(shape, variant.place.name), 4);
      yield {
        name: `boundary-${label}-made-up`,
        category: "boundary",
        keyword,
        says: "is a made-up match of its pattern",
        values,
      };
      continue;
    }
    const unusual = rules.flatMap(textsOfFormat).slice(1, 2);
    const says = `is a less usual ${rules[0]}`;
    yield { name: `boundary-${label}-unusual-format`, category: "boundary", keyword, says, values: unusual };
  }
}
