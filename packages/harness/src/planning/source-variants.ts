import {
  type Case,
  isJsonObject,
  type Json,
  parsePointer,
  toPointer,
  valueAt,
  wordsOf,
} from "@toolshape/core";
import { withPart } from "../json-walk.js";
import type { Subject } from "../judging/subject.js";
import { SOURCE } from "../wording/topics.js";
import { withPartOf } from "./with-part-of.js";

const MOST_SOURCES = 4;

const isSource = (key: string): boolean => SOURCE.test(wordsOf(key).join(" "));

/** The object that holds the property at `path`, and the property's key. An item counts as its list. */
function holderOf(path: string): { parent: string[]; key: string } {
  const segments = parsePointer(path);
  const index = segments.findLastIndex((segment) => !/^\d+$/.test(segment));
  return { parent: segments.slice(0, Math.max(0, index)), key: segments[index] ?? "" };
}

/** A probe's input without the properties beside it that the schema lets go, and their keys. */
function alone({ value, path }: Case, { violationsOf }: Subject): { value: Json; dropped: string[] } {
  const { parent, key } = holderOf(path);
  const object = valueAt(value, toPointer(parent));
  const siblings =
    isJsonObject(object) && key !== "" ? Object.keys(object).filter((each) => each !== key) : [];
  const broken = siblings.length > 0 ? violationsOf(value).length : 0;
  const result = { value, dropped: [] as string[] };
  for (const sibling of siblings) {
    const smaller = withPart(result.value, [...parent, sibling], undefined);
    if (violationsOf(smaller).length > broken) continue;
    result.value = smaller;
    result.dropped.push(sibling);
  }
  return result;
}

/** The cases that each set one source, such as `path` or `url`, by the object that offers several of them. */
function sourcesByParent(cases: readonly Case[]): Map<string, Case[]> {
  const byParent = new Map<string, Case[]>();
  for (const each of cases.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    if (each.origin !== "presence" || typeof valueAt(each.value, each.path) !== "string") continue;
    const { parent, key } = holderOf(each.path);
    const known = byParent.get(toPointer(parent)) ?? [];
    if (isSource(key) && known.length < MOST_SOURCES && !known.some(({ path }) => path === each.path))
      byParent.set(toPointer(parent), [...known, each]);
  }
  return new Map([...byParent].filter(([, sources]) => sources.length > 1));
}

/**
 * A tool may refuse `url` while `path` is set, and misuse another value with only one of the two. So the `keys`
 * also go alone and with each source. The `others` go alone only at a source that stood beside another.
 */
export function sourceVariants(
  cases: readonly Case[],
  keys: readonly Case[],
  others: readonly Case[],
  subject: Subject,
): Case[] {
  const sources = sourcesByParent(cases);
  const bare = new Map(
    [...keys, ...others.filter(({ path }) => isSource(holderOf(path).key))].map((probe) => [
      probe,
      alone(probe, subject),
    ]),
  );
  const isKey = new Set(keys);
  const lone = [...bare].flatMap(([probe, { value, dropped }]) =>
    (isKey.has(probe) ? dropped.length > 0 : dropped.some(isSource))
      ? {
          ...probe,
          value,
          name: `${probe.name}+alone`,
          description: `${probe.description}, with no optional property beside it`,
        }
      : [],
  );
  const paired = keys.flatMap((probe) =>
    (sources.get(toPointer(holderOf(probe.path).parent)) ?? []).flatMap((source) => {
      const value = withPartOf(bare.get(probe)?.value ?? probe.value, probe.path, source);
      if (value === undefined || JSON.stringify(value) === JSON.stringify(probe.value)) return [];
      if (subject.violationsOf(value).length > subject.violationsOf(probe.value).length) return [];
      const name = `${probe.name}+${source.name.slice("valid-".length)}`;
      return { ...probe, name, value, description: `${probe.description}, where ${source.description}` };
    }),
  );
  return [...lone, ...paired];
}
