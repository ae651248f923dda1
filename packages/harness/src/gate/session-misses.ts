import type { Note } from "@toolshape/core";
import type { Scenario } from "../execute/scenario.js";

export interface SessionOptions {
  /** Asked for the requests that a replayed session could not answer so far, which fail the run. Default: none. */
  sessionMisses?: () => string[];
}

export interface MissWatch {
  /** Puts the misses since the last scenario down to this one. */
  onSent(scenario: Scenario): void;
  /** The misses that fail the run, and a note of the others. */
  conclude(): { sessionMisses?: string[]; notes: Note[] };
}

export function sessionMissesOf(options: SessionOptions): { sessionMisses?: string[] } {
  const sessionMisses = options.sessionMisses?.() ?? [];
  return sessionMisses.length > 0 ? { sessionMisses } : {};
}

/** Probes and controls differ from version to version, so a recording need not hold their requests. */
export function watchMisses({ sessionMisses }: SessionOptions): MissWatch {
  const isExcused = new Map<string, boolean>();
  return {
    onSent({ origin }) {
      const isOwnCall = origin.purpose !== "case" || origin.testCase.origin?.startsWith("probe") === true;
      for (const miss of sessionMisses?.() ?? []) if (!isExcused.has(miss)) isExcused.set(miss, isOwnCall);
    },
    conclude() {
      const excused = [...isExcused.values()].filter(Boolean).length;
      const message = `The session has no answer for ${excused} request(s) of toolshape's probes and controls, which got a network error. Record it again to cover them.`;
      return {
        ...sessionMissesOf({
          sessionMisses: () => (sessionMisses?.() ?? []).filter((miss) => !isExcused.get(miss)),
        }),
        notes: excused > 0 ? [{ message }] : [],
      };
    },
  };
}
