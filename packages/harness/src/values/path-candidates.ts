import { basename, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Run } from "../engine/run.js";
import { lazy } from "../lazy.js";
import { FILE_TYPES } from "../wording/files.js";
import { MADE_UP_NAME } from "../wording/references.js";
import type { Candidate } from "./candidate.js";
import { endingsIn } from "./formats.js";
import { type DiskEntry, realEntriesUnder } from "./real-files.js";
import { awkwardFilesLike, basesOf, documentsUnder, type Surroundings, samplesUnder } from "./samples.js";
import { mentions, type PathKind, type Slot } from "./slots.js";

interface Located extends DiskEntry {
  /** The named root or the working folder that it lies in. */
  base: string;
  /** Whether the samples are in that folder. */
  hasSamples: boolean;
}

/** The files, folders and repositories that a server can see. */
export interface Paths {
  /** @param said What the tool and its refusal say, which may name a type of file. */
  existing(slot: Slot, others: readonly Slot[], said: string): Candidate[];
  /** The slot's made-up name, in each folder that the server works in. */
  fresh(slot: Slot): Candidate[];
}

const MOST_OF_A_KIND = 4;

function survey(surroundings: Surroundings & Pick<Run, "sampleFolders">): Located[] {
  return basesOf(surroundings).flatMap((base) => {
    const hasSamples = surroundings.sampleFolders.includes(base);
    const real = realEntriesUnder(base);
    const isRoot = surroundings.roots.some(({ folder }) => folder === base);
    // A folder that the user named is the likeliest of all. Next come the samples, which are the same everywhere.
    const first = real.filter(({ path }) => isRoot && path === base);
    const entries = new Set([...first, ...(hasSamples ? samplesUnder(base) : []), ...real]);
    return [...entries].map((entry) => ({ ...entry, base, hasSamples }));
  });
}

function candidateOf({ kind, path, base, hasSamples }: Located, from?: string): Candidate {
  const written = (file: string): string => (from === undefined ? file : relative(from, file) || ".");
  const awkward =
    kind === "file" && hasSamples && (from ?? base) === base ? awkwardFilesLike(path, base) : [];
  return {
    value: written(path),
    awkwardFiles: awkward.map((file) => ({ ...file, value: written(file.value) })),
  };
}

const typesNamedIn = (said: string): string[] =>
  FILE_TYPES.flatMap(([name, ending]) => (name.test(said) ? ending : []));

/** A few of a kind. Of files, the types that `said` names come first, and no type comes often. */
function bestOf(entries: readonly Located[], kind: PathKind, said: string): Located[] {
  const ofKind = entries.filter((entry) => entry.kind === kind);
  if (kind !== "file") return ofKind.slice(0, MOST_OF_A_KIND);
  const endings = [...endingsIn(said), ...typesNamedIn(said)];
  const types = [...new Set(ofKind.map(({ path }) => extname(path)))];
  const named = types.filter(
    (type) => endings.some((each) => extname(`a${each}`) === type) || mentions(said, type.slice(1)),
  );
  const ofType = (type: string): Located[] => ofKind.filter(({ path }) => extname(path) === type);
  // A type that no sample has is probably there because the server works on it.
  const sampled = new Set(samplesUnder("").map(({ path }) => extname(path)));
  const rest = [
    ...types.slice(0, 1),
    ...types.filter((type) => !sampled.has(type)).slice(0, MOST_OF_A_KIND),
    ...types,
  ];
  const best = [
    ...named.flatMap((type) => ofType(type).slice(0, 2)),
    ...rest.flatMap((type) => ofType(type).slice(0, 1)),
  ];
  return [...new Set(best)].slice(0, 2 * MOST_OF_A_KIND);
}

export function createPaths(surroundings: Surroundings & Pick<Run, "sampleFolders">): Paths {
  const located = lazy(() => survey(surroundings));
  const cwd = surroundings.launch?.cwd ?? ".";
  return {
    existing({ pathKinds }, others, said) {
      if (pathKinds.length === 0) return [];
      // A document is offered only to a tool that names its type, since any other would read it as text.
      const documents = surroundings.sampleFolders.flatMap((base) =>
        documentsUnder(base, typesNamedIn(said)).map((entry) => ({ ...entry, base, hasSamples: true })),
      );
      const entries = [...documents, ...located()];
      // A file may be meant to lie in the folder that another property names.
      const inOthers = (pathKinds[0] === "file" ? others : []).flatMap(({ value }) => {
        const folder = resolve(cwd, `${value}`);
        const inside = entries.filter(({ path }) => path.startsWith(folder + sep));
        return bestOf(inside, "file", said)
          .slice(0, 2)
          .map((entry) => candidateOf(entry, folder));
      });
      // The kinds take turns, since a name such as `path` says little.
      const best = pathKinds
        .flatMap((kind, order) =>
          bestOf(entries, kind, said).map((entry, index) => ({ entry, turn: index + 1.5 * order })),
        )
        .sort((a, b) => a.turn - b.turn);
      return [
        ...inOthers,
        ...best.flatMap(({ entry }) => [candidateOf(entry), candidateOf(entry, entry.base)]),
      ];
    },
    fresh({ value, pathKinds }) {
      if (pathKinds.length === 0 || !MADE_UP_NAME.test(`${value}`)) return [];
      const name = isAbsolute(`${value}`) ? basename(`${value}`) : `${value}`;
      return basesOf(surroundings).map((base) => ({ value: join(base, name) }));
    },
  };
}
