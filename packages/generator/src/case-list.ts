import { type Case, type CaseOrigin, type Category, type Json, toPointer } from "@toolshape/core";
import { CEILINGS } from "./ceilings.js";
import { copyWithPart, sizeOf } from "./json.js";
import { noteOn } from "./note.js";
import type { Place } from "./places/place.js";
import type { Proposal } from "./proposals/proposal.js";
import type { Subject } from "./subject.js";

const MOST_CANDIDATES = 12;

/** `refuted`: there were candidates, and the schema says otherwise of each. */
export type Fate = "made" | "refuted" | "no-candidate";

export interface CaseList {
  /** Makes the case if a candidate earns its category. */
  add(proposal: Proposal, at: Site, origin: CaseOrigin): Fate;
  has(name: string): boolean;
  isFull(): boolean;
  /** Simple before complex: valid, boundary, invalid, payloads. */
  cases(): Case[];
}

/** Where a proposal's values go. */
export interface Site {
  input: Json;
  place: Pick<Place, "path" | "pointer" | "title" | "amongOthers">;
  /** Given where all texts get one verdict, to hold it for each input that they are put in. */
  textVerdicts?: Map<Json, boolean | undefined>;
}

/** The one place where proposals become cases: Ajv, on the whole input, has the last word on each. */
export function caseList(subject: Subject): CaseList {
  const names = new Set<string>();
  const groups: Record<Category | "payload", Case[]> = { valid: [], boundary: [], invalid: [], payload: [] };
  const baseSizes = new Map<Json, number>();
  let values = 0;

  function keep(
    proposal: Proposal,
    { place }: Site,
    origin: CaseOrigin,
    input: Json,
    schemaValid: boolean,
  ): void {
    const { name, category, says, key, keyword, tag, payload, example } = proposal;
    const path = key === undefined ? place.pointer : place.pointer + toPointer([key]);
    const made: Case = {
      name,
      category,
      origin: proposal.origin ?? origin,
      value: input,
      description: `${place.title} ${says}`,
      schemaValid,
      path,
    };
    if (keyword !== undefined) made.keyword = keyword;
    if (tag !== undefined) made.tag = tag;
    if (payload !== undefined) made.payload = payload;
    if (example !== undefined) made.example = example;
    names.add(name);
    groups[tag === undefined ? category : "payload"].push(made);
  }

  function add(proposal: Proposal, site: Site, origin: CaseOrigin): Fate {
    if (names.has(proposal.name)) return "made";
    const { place } = site;
    const base = proposal.amongOthers && place.amongOthers ? place.amongOthers() : site.input;
    let tried = 0;
    for (const value of proposal.values) {
      if (++tried > MOST_CANDIDATES) break;
      const input = copyWithPart(base, place.path, value);
      const verdicts = typeof value === "string" ? site.textVerdicts : undefined;
      const valid = verdicts?.get(base) ?? subject.allows(input);
      verdicts?.set(base, valid);
      if (valid === undefined) {
        const message = "The schema takes too long to judge some values here, so those cases were left out.";
        subject.note(noteOn({ path: place.pointer }, undefined, message));
      } else if (proposal.tag !== undefined || valid === (proposal.category !== "invalid")) {
        keep(proposal, site, origin, input, valid);
        const baseSize = baseSizes.get(base) ?? sizeOf(base);
        baseSizes.set(base, baseSize);
        values += baseSize + sizeOf(value);
        return "made";
      }
    }
    return tried > 0 ? "refuted" : "no-candidate";
  }

  return {
    add,
    has: (name) => names.has(name),
    isFull: () => values > CEILINGS.totalValues,
    cases: () => groups.valid.concat(groups.boundary, groups.invalid, groups.payload),
  };
}
