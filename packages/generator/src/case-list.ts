import { type Case, type Json, toPointer } from "@toolshape/core";
import { CEILINGS } from "./ceilings.js";
import { copy, sizeOf, withPart } from "./json.js";
import { noteOn } from "./note.js";
import type { Variant } from "./places/place.js";
import type { Proposal } from "./proposals/proposal.js";

import type { Subject } from "./subject.js";

const MOST_CANDIDATES = 12;

/** `refuted`: there were candidates, and the schema says otherwise of each. */
export type Fate = "made" | "refuted" | "no-candidate";

export interface CaseList {
  /** Makes the case if a candidate earns its category. */
  add(proposal: Proposal, at: Site): Fate;
  isFull(): boolean;
  /** Simple before complex: valid, boundary, invalid, payloads. */
  cases(): Case[];
}

/** Where a proposal's values go. */
export type Site = Pick<Variant, "input"> & {
  place: Pick<Variant["place"], "path" | "pointer" | "title" | "amongOthers">;
};

const rankOf = ({ category, tag }: Case): number =>
  tag ? 3 : ["valid", "boundary", "invalid"].indexOf(category);

/** The one place where proposals become cases: Ajv, on the whole input, has the last word on each. */
export function caseList(subject: Subject): CaseList {
  const cases = new Map<string, Case>();
  let values = 0;

  function keep(proposal: Proposal, { place }: Site, input: Json, schemaValid: boolean): void {
    const { name, category, says, key, keyword, tag, payload } = proposal;
    const path = key === undefined ? place.pointer : place.pointer + toPointer([key]);
    const made: Case = {
      name,
      category,
      value: copy(input),
      description: `${place.title} ${says}`,
      schemaValid,
      path,
    };
    if (keyword !== undefined) made.keyword = keyword;
    if (tag !== undefined) made.tag = tag;
    if (payload !== undefined) made.payload = payload;
    cases.set(name, made);
    values += sizeOf(input);
  }

  function add(proposal: Proposal, site: Site): Fate {
    if (cases.has(proposal.name)) return "made";
    const { place } = site;
    const base = proposal.amongOthers && place.amongOthers ? place.amongOthers() : site.input;
    let tried = 0;
    for (const value of proposal.values) {
      if (++tried > MOST_CANDIDATES) break;
      const input = withPart(base, place.path, value);
      const valid = subject.allows(input);
      if (valid === undefined) {
        const message = "The schema takes too long to judge some values here, so those cases were left out.";
        subject.note(noteOn({ path: place.pointer }, undefined, message));
      } else if (proposal.tag !== undefined || valid === (proposal.category !== "invalid")) {
        keep(proposal, site, input, valid);
        return "made";
      }
    }
    return tried > 0 ? "refuted" : "no-candidate";
  }

  return {
    add,
    isFull: () => values > CEILINGS.totalValues,
    cases: () => [...cases.values()].sort((a, b) => rankOf(a) - rankOf(b)),
  };
}
