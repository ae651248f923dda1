import type { Fate } from "./case-list.js";
import { show } from "./json.js";
import { noteOn } from "./note.js";
import type { Place, Variant } from "./places/place.js";
import type { Proposal } from "./proposals/proposal.js";
import { patternOf } from "./regex/pattern.js";
import type { Bound, Node } from "./schema/node.js";
import { included } from "./shapes/choices.js";
import { boundOf, membersOf, nodesOf, rulesOf } from "./shapes/shape.js";
import type { Subject } from "./subject.js";
import { createValidator } from "./validation/validator.js";
import { isSendableMember } from "./values/harm.js";

// These get no case where every type is allowed, or where branches cannot overlap, and nothing is amiss.
const QUIET_KEYWORDS: (string | undefined)[] = ["type", "oneOf"];
const HUGE_SIZE = 10_000;

const holderOf = ({ shape }: Variant, keyword: string): Node | undefined =>
  nodesOf(shape).find((node) => keyword in node.rules || node[keyword as keyof Node]);

/** Notes each constraint of a variant that got no case, although one was proposed. */
export function noteUntested(
  subject: Subject,
  variant: Variant,
  outcomes: readonly [Proposal, Fate][],
): void {
  const { place, shape } = variant;
  const note = (keyword: string, message: string): void =>
    subject.note(noteOn({ ...holderOf(variant, keyword), path: place.pointer }, keyword, message));
  const heldBack = membersOf(shape)?.filter((member) => !isSendableMember(member, place.name)) ?? [];
  if (heldBack.length > 0)
    note("enum", `Listed values that could name a real host were not sent: ${show(heldBack)}.`);

  const longest = Math.min(
    ...rulesOf(shape, "pattern").map((source) => patternOf(source)?.longestText ?? Infinity),
  );
  if (variant.type === "string" && longest < (boundOf(shape, "maxLength") ?? 0)) {
    note(
      "pattern",
      `The pattern could backtrack for too long on over ${longest} characters, so no such text that matches it was sent.`,
    );
  }

  // Where the schema allows what breaks a constraint, as another branch may, the constraint has no effect to test.
  const settled = new Set(QUIET_KEYWORDS);
  for (const [{ keyword, category }, fate] of outcomes) {
    if (fate === "made" || (fate === "refuted" && category === "invalid")) settled.add(keyword);
  }
  for (const [{ keyword }] of outcomes) {
    if (keyword === undefined || settled.has(keyword)) continue;
    const rule = holderOf(variant, keyword)?.rules[keyword as Bound];
    const isHuge = /^max[A-Z]/.test(keyword) && Number(rule) >= HUGE_SIZE;
    const why = isHuge
      ? `a value of size ${rule} is too large to send`
      : "no harmless value was found that reaches or breaks it";
    note(keyword, `"${keyword}" was not tested: ${why}.`);
  }
}

function badDefaultOf(subject: Subject, node: Node, { optional }: Place): string | undefined {
  if (node.default === undefined || (node.default === null && optional)) return undefined;
  if (subject.search.validator.fits(node, node.default)) return undefined;
  const [error] = createValidator({ explains: true }).errorsOf(node, node.default) ?? [];
  return (
    error &&
    `The default ${show(node.default)} breaks its own schema: ${error.instancePath || "it"} ${error.message}.`
  );
}

/** Notes each default that its own schema forbids. `null` on an optional is only a way to say "none". */
export function noteBadDefaults(subject: Subject, places: readonly Place[]): void {
  // Branches of a union often repeat a property word for word, and one note serves them all.
  const said = new Set<string>();
  for (const place of places) {
    for (const node of place.nodes.flatMap(included)) {
      const message = badDefaultOf(subject, node, place);
      if (!message || said.size === said.add(`${place.pointer} ${message}`).size) continue;
      subject.note(noteOn({ ...node, path: place.pointer }, "default", message));
    }
  }
}
