import { show } from "./json.js";
import { noteOn } from "./note.js";
import type { Place, Variant } from "./places/place.js";
import type { Proposal } from "./proposals/proposal.js";
import type { Node } from "./schema/node.js";
import { included } from "./shapes/choices.js";
import { membersOf, nodesOf } from "./shapes/shape.js";
import type { Subject } from "./subject.js";
import { createValidator } from "./validation/validator.js";
import { isSendableMember } from "./values/harm.js";

const holderOf = ({ shape }: Variant, keyword: string): Node | undefined =>
  nodesOf(shape).find((node) => keyword in node.rules || node[keyword as keyof Node]);

/** Notes each constraint of a variant that got no case, although one was proposed. */
export function noteUntested(
  subject: Subject,
  variant: Variant,
  outcomes: readonly [Proposal, boolean][],
): void {
  const { place, shape } = variant;
  const note = (keyword: string, message: string): void =>
    subject.note(noteOn({ ...holderOf(variant, keyword), path: place.pointer }, keyword, message));
  const heldBack = membersOf(shape)?.filter((member) => !isSendableMember(member, place.name)) ?? [];
  if (heldBack.length > 0)
    note("enum", `Listed values that name a real host were not sent: ${show(heldBack)}.`);

  // Among branches, what breaks one often suits another, which is no gap. Nor are branches that cannot overlap.
  if (place.variants.filter(({ type }) => type === variant.type).length > 1) return;
  const tested = new Set(outcomes.filter(([, made]) => made).map(([{ keyword }]) => keyword));
  for (const [{ keyword }] of outcomes) {
    if (keyword === undefined || tested.has(keyword) || ["type", "oneOf", "required"].includes(keyword))
      continue;
    const rule = holderOf(variant, keyword)?.rules[keyword as "maxLength"];
    const why =
      /^max/.test(keyword) && Number(rule) >= 10_000
        ? `a value of size ${rule} is too large to send`
        : "no harmless value was found that reaches or breaks it";
    note(keyword, `"${keyword}" was not tested: ${why}.`);
  }
}

/** Notes a default that its own schema forbids. `null` on an optional is only a way to say "none". */
export function noteBadDefaults(subject: Subject, place: Place): void {
  for (const node of place.nodes.flatMap(included)) {
    if (node.default === undefined || (node.default === null && place.optional)) continue;
    if (subject.search.validator.fits(node, node.default)) continue;
    const [error] = createValidator({ explains: true }).errorsOf(node, node.default) ?? [];
    if (!error) continue;
    const message = `The default ${show(node.default)} breaks its own schema: ${error.instancePath || "it"} ${error.message}.`;
    subject.note(noteOn({ ...node, path: place.pointer }, "default", message));
  }
}
