import { type Case, isJsonObject, type Json, parsePointer, valueAt } from "@toolshape/core";
import { withPart } from "../json-walk.js";
import type { Probe } from "../probes/probe.js";

const MOST_SWITCHES = 8;
const MOST_VARIANTS = 400;

/** `input` with what `other` holds on the way to `path`, added where `input` has no such place. */
function withPlaceOf(input: Json, other: Json, path: readonly string[]): Json {
  const [key, ...rest] = path;
  if (key === undefined) return other;
  if (!isJsonObject(input) || !isJsonObject(other) || !Object.hasOwn(other, key)) return input;
  const part = other[key] ?? null;
  return { ...input, [key]: Object.hasOwn(input, key) ? withPlaceOf(input[key] ?? null, part, rest) : part };
}

/** The code that misuses a value may run only in one mode, so probes also go with each enum member and switch. */
function behindSwitches(cases: readonly Case[], probes: readonly Case[]): Case[] {
  const switches = cases
    .filter(({ origin, value, path }) => origin === "member" && valueAt(value, path) !== false)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .slice(0, MOST_SWITCHES);
  return switches.flatMap((setting) =>
    probes.flatMap((probe) => {
      const value = withPlaceOf(probe.value, setting.value, parsePointer(setting.path));
      const hasBoth = [probe, setting].every(
        (each) => valueAt(value, each.path) === valueAt(each.value, each.path),
      );
      const name = `${probe.name}+${setting.name.slice("valid-".length)}`;
      return hasBoth
        ? { ...probe, name, value, description: `${probe.description}, where ${setting.description}` }
        : [];
    }),
  );
}

/** A bare probe is no URL, and so never gets past a validator that wants one. */
function insideUrls(cases: readonly Case[], probes: readonly Case[]): Case[] {
  const urls = new Set(
    cases.flatMap(({ category, keyword, path, description }) =>
      category === "invalid" && keyword === "format" && /"(?:uri|url|iri)"/.test(description) ? path : [],
    ),
  );
  return probes
    .filter(({ path }) => urls.has(path))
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

/** More cases for the probes among `cases`, labelled anew by `allows`. */
export function probeVariants(
  cases: readonly Case[],
  probes: ReadonlyMap<string, Probe>,
  allows: (value: Json) => boolean,
): Case[] {
  const marked = (mark: "isKey" | "fitsInUrl"): Case[] =>
    cases.filter(({ payload = "" }) => probes.get(payload)?.[mark]);
  // Only one probe of each kind goes behind switches, for the variants would otherwise multiply a run.
  return [...insideUrls(cases, marked("fitsInUrl")), ...behindSwitches(cases, marked("isKey"))]
    .slice(0, MOST_VARIANTS)
    .map((variant) => ({ ...variant, origin: "probe-variant", schemaValid: allows(variant.value) }));
}
