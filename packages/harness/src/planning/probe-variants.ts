import { type Case, isJsonObject, type Json, parsePointer, valueAt } from "@toolshape/core";
import { withPart } from "../json-walk.js";

// One probe of each kind, for the variants would otherwise multiply a run.
const KEY_PROBES = new Set(
  [
    "shell-file",
    "shell-quoted-file",
    "read-relative",
    "write-relative",
    "template-literal",
    "template-braces",
    "sql-string",
    "url",
  ].map((name) => `probe-${name}`),
);
const SHELL_PROBES = /^probe-shell-(?:quoted-)?(?:marker|file)$/;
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
function behindSwitches(cases: readonly Case[]): Case[] {
  const switches = cases
    .filter(({ name, category }) => category === "valid" && name.includes("=") && !name.endsWith("=false"))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .slice(0, MOST_SWITCHES);
  const probes = cases.filter(({ payload = "" }) => KEY_PROBES.has(payload));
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
function insideUrls(cases: readonly Case[]): Case[] {
  const urls = new Set(
    cases.flatMap(({ name, path, description }) =>
      name.startsWith("bad-format-") && /"(?:uri|url|iri)"/.test(description) ? path : [],
    ),
  );
  return cases
    .filter(({ payload = "", path }) => SHELL_PROBES.test(payload) && urls.has(path))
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
export function probeVariants(cases: readonly Case[], allows: (value: Json) => boolean): Case[] {
  return [...insideUrls(cases), ...behindSwitches(cases)]
    .slice(0, MOST_VARIANTS)
    .map((variant) => ({ ...variant, schemaValid: allows(variant.value) }));
}
