import { CEILINGS } from "../ceilings.js";
import { lengthOf } from "../json.js";
import { matches } from "../regex/pattern.js";
import { textsFor } from "../regex/texts.js";
import { filter, first, take } from "../sequence.js";
import { boundOf, brokenBy, rulesOf, type Shape } from "../shapes/shape.js";
import { STOCK_TEXTS, textForName, textsOfFormat } from "./believable.js";
import { nearMisses, resized } from "./edits.js";
import { type Exposure, exposureOf, isHarmless } from "./harm.js";

const MOST_ORIGINALS = 24;
const PLAIN_LENGTH = 7;

export function exposureAt(shape: Shape, name: string): Exposure {
  const patterns = rulesOf(shape, "pattern");
  const exposure = exposureOf(name, rulesOf(shape, "format"), patterns.join());
  // Where a pattern allows no dot, a `domain` or a `server` is a name in the tool's own world.
  exposure.host &&= patterns.every((source) => /\./.test(source) || matches(source, "a.invalid") !== false);
  // And a pattern that insists on a dotted name may be for hosts, whatever the property is called.
  exposure.host ||= patterns.some(
    (source) => matches(source, "example.invalid") && !matches(source, "example"),
  );
  return exposure;
}

const breaksOnlyLength = (shape: Shape, text: string): boolean =>
  brokenBy(shape, text).every((keyword) => keyword.endsWith("Length"));

/** Where a pattern asks for an address, its own choice of host could be a real one. */
function withUnreachableHost(text: string): string[] {
  if (!/[.@]|\/\//.test(text)) return [];
  const [, scheme = "", host = "", rest = ""] = /^([^/]*\/\/|[^@]*@)?([^/:]*)(.*)$/s.exec(text) ?? [];
  const hosts = ["example.invalid", host.replace(/[^.]*$/, "invalid"), `${host}.invalid`];
  // What stood for the host may be the end of a path, as in `^https://.*\.pdf$`.
  return [...hosts, `example.invalid/example${host}`].map((other) => scheme + other + rest);
}

/** Where a pattern asks for a path, its own choice could be a whole folder or somebody's file. */
function withOwnName(text: string): string[] {
  const folderEnd = Math.max(text.lastIndexOf("/"), text.lastIndexOf("\\")) + 1;
  if (folderEnd === 0 || /(?<!^file):\/\//.test(text)) return [];
  const [folder, name] = [text.slice(0, folderEnd), text.slice(folderEnd)];
  return [`${folder}toolshape-example${name.replace(/^[^.]*/, "")}`, `${text}/toolshape-example`];
}

/** Texts that may suit the shape but for their length, the most believable first. */
function* rawTexts(shape: Shape, name: string): Generator<string> {
  for (const format of rulesOf(shape, "format")) yield* textsOfFormat(format);
  yield textForName(name);
  const patterns = rulesOf(shape, "pattern");
  if (patterns.length > 0) yield* STOCK_TEXTS;
  if (patterns.length > 1) yield patterns.map((pattern) => first(textsFor(pattern))).join("");
  for (const pattern of patterns) {
    for (const text of textsFor(pattern))
      yield* new Set([text, ...withUnreachableHost(text), ...withOwnName(text)]);
  }
  yield* ["example", "example.invalid", "_"];
}

/** Harmless texts of exactly `length` characters that keep the shape's pattern and format. */
export function* textsOfLength(shape: Shape, name: string, length: number): Generator<string> {
  if (length < 0 || length > CEILINGS.bytes) return;
  const exposure = exposureAt(shape, name);
  // Stricter validators than ours limit each part of an address to 63 characters.
  const hasParts = rulesOf(shape, "format").some((format) => /email|hostname/.test(format));
  const suits = (text: string): boolean =>
    !(hasParts && /[^.@]{64}/.test(text)) && isHarmless(text, exposure) && breaksOnlyLength(shape, text);
  const seen = new Set<string>();
  let originals = 0;
  for (const text of rawTexts(shape, name)) {
    if (seen.size === seen.add(text).size || !breaksOnlyLength(shape, text)) continue;
    if (lengthOf(text) !== length && ++originals > MOST_ORIGINALS) continue;
    yield* filter(take(resized(text, length, suits), length > 10_000 ? 3 : 200), suits);
  }
}

function* counted(text: string): Generator<string> {
  const at = text.search(/(?:\.[a-z]+)?$/);
  for (let count = 2; ; count++) {
    yield `${text.slice(0, at)}${count}${text.slice(at)}`;
    const digits = String(count);
    const last = text.search(/\d(?!.*\d)/) + 1 || text.length;
    yield text.slice(0, Math.max(0, last - digits.length)) + digits + text.slice(last);
  }
}

function* plainTexts(shape: Shape, name: string, suits: (text: string) => boolean): Generator<string> {
  const least = boundOf(shape, "minLength") ?? 0;
  const most = boundOf(shape, "maxLength") ?? Infinity;
  if (least > most) return;
  for (const text of rawTexts(shape, name)) if (text.length > 1 && suits(text)) yield text;
  for (const length of new Set([Math.min(Math.max(least, PLAIN_LENGTH), most), least, least + 1])) {
    if (length <= most) yield* take(textsOfLength(shape, name, length), 20);
  }
}

/** Harmless texts that keep the shape's rules, the most believable first. */
export function* stringsOf(shape: Shape, name: string): Generator<string> {
  const exposure = exposureAt(shape, name);
  const suits = (text: string): boolean => brokenBy(shape, text).length === 0 && isHarmless(text, exposure);
  let plain: string | undefined;
  for (const text of plainTexts(shape, name, suits)) {
    plain ??= text;
    yield text;
  }
  if (plain === undefined) return;
  let misses = 0;
  for (const text of counted(plain)) {
    misses = suits(text) ? 0 : misses + 1;
    if (misses === 0) yield text;
    if (misses > 20) break;
  }
  yield* filter(nearMisses(plain), suits);
}
