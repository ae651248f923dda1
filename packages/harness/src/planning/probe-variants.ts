import { type Case, type Json, parsePointer, valueAt } from "@toolshape/core";
import { withPart } from "../json-walk.js";
import type { Subject } from "../judging/subject.js";
import { VERSION_PROBE } from "../probes/command-probes.js";
import type { Probe } from "../probes/probe.js";
import { patternPairs } from "./pattern-pairs.js";
import { sourceVariants } from "./source-variants.js";
import { withPartOf } from "./with-part-of.js";

const MOST_SWITCHES = 8;
const MOST_VARIANTS = 400;
const MOST_SOURCE_VARIANTS = 200;

/** The code that misuses a value may run only in one mode, so probes also go with each enum member and switch. */
function behindSwitches(cases: readonly Case[], probes: readonly Case[]): Case[] {
  const switches = cases
    .filter(({ origin, value, path }) => origin === "member" && valueAt(value, path) !== false)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .slice(0, MOST_SWITCHES);
  return switches.flatMap((setting) =>
    probes.flatMap((probe) => {
      const value = withPartOf(probe.value, probe.path, setting);
      const name = `${probe.name}+${setting.name.slice("valid-".length)}`;
      return value !== undefined
        ? { ...probe, name, value, description: `${probe.description}, where ${setting.description}` }
        : [];
    }),
  );
}

const isWebAddress = (value: Json | undefined): boolean =>
  typeof value === "string" && /^https?:\/\//.test(value);

/** A bare probe is no URL, and so never gets past a validator that wants one. */
function insideUrls(cases: readonly Case[], probes: readonly Case[]): Case[] {
  const urls = new Set(
    cases.flatMap(({ category, keyword, path, description }) =>
      category === "invalid" && keyword === "format" && /"(?:uri|url|iri)"/.test(description) ? path : [],
    ),
  );
  // Many tools ask for a URL only by the property's name, for which the generator then makes one up.
  const valid = cases.filter(({ origin }) => origin === "plain" || origin === "presence");
  const holdsUrl = (path: string): boolean => valid.some(({ value }) => isWebAddress(valueAt(value, path)));
  return probes
    .filter(({ path }) => urls.has(path) || holdsUrl(path))
    .map((probe) => ({
      ...probe,
      name: `${probe.name}+in-url`,
      value: withPart(
        probe.value,
        parsePointer(probe.path),
        `https://toolshape.invalid/${valueAt(probe.value, probe.path)}`,
      ),
      description: `${probe.description}, inside a URL`,
    }));
}

/** More cases for the probes among `cases`, labelled anew. */
export function probeVariants(
  cases: readonly Case[],
  probes: ReadonlyMap<string, Probe>,
  subject: Subject,
): Case[] {
  const marked = (mark: "isKey" | "fitsInUrl"): Case[] =>
    cases.filter(({ payload = "" }) => probes.get(payload)?.[mark]);
  const inUrls = insideUrls(cases, marked("fitsInUrl"));
  // Only one probe of each kind goes behind switches, for the variants would otherwise multiply a run.
  const keys = marked("isKey");
  const switched = behindSwitches(
    cases,
    keys.filter(({ payload }) => payload !== VERSION_PROBE.name),
  );
  const others = cases.filter(({ payload = "" }) => probes.has(payload) && !probes.get(payload)?.isKey);
  return [
    ...[...inUrls, ...switched].slice(0, MOST_VARIANTS),
    ...sourceVariants(cases, keys, [...inUrls, ...others], subject).slice(0, MOST_SOURCE_VARIANTS),
    ...patternPairs(cases, subject),
  ].map((variant) => ({
    ...variant,
    origin: "probe-variant",
    schemaValid: subject.violationsOf(variant.value).length === 0,
  }));
}
