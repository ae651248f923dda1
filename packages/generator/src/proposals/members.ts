import { show } from "../json.js";
import { valueWord } from "../places/labels.js";
import type { Variant } from "../places/place.js";
import { hasType } from "../schema/node.js";
import { chain, filter, take } from "../sequence.js";
import { keepsRules, membersOf, rulesOf } from "../shapes/shape.js";
import { exposureOf, isHarmless, isSendableMember } from "../values/harm.js";
import { valuesOf } from "../values/samples.js";
import { breaking, labelOf, loosened, type Proposal } from "./proposal.js";

/** Each value that `enum` or `const` lists, or each boolean, and one value that is not listed. */
export function* memberProposals(variant: Variant): Generator<Proposal> {
  const { shape, place, type } = variant;
  const members = membersOf(shape);
  const keyword = rulesOf(shape, "const").length > 0 ? "const" : "enum";
  const label = members ? labelOf(variant, keyword) : place.label;
  for (const member of members ?? (type === "boolean" ? [true, false] : [])) {
    if (!hasType(member, type) || !keepsRules(shape, member) || !isSendableMember(member, place.name))
      continue;
    const name = `valid-${label}=${valueWord(member)}`;
    yield {
      name,
      category: "valid",
      origin: "member",
      keyword: members && keyword,
      says: `is ${show(member)}`,
      values: [member],
    };
  }
  if (!members) return;
  const open = loosened(shape, "enum", "const");
  const exposure = exposureOf(place.name);
  const others = chain(
    filter(type === "string" ? ["not-a-member"] : [], (text) => isHarmless(text, exposure)),
    take(valuesOf(open, type, place), members.length + 12),
    keepsRules(open, "_") ? ["_"] : [],
  );
  yield {
    name: `not-in-${keyword}-${label}`,
    category: "invalid",
    keyword,
    says: `is not ${keyword === "enum" ? "one of the listed values" : show(members[0])}`,
    values: breaking(shape, keyword, others),
  };
}
