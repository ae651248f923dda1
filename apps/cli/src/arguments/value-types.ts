import { closestName, isJsonObject, type Json, type JsonObject, type Scope } from "@toolshape/core";
import { fromConfigFolder, specFromConfigFolder } from "../files/paths.js";
import { refuseUsage } from "./usage-error.js";

/** What a flag takes: how its value is read from the command line and from the config. */
export interface ValueType<Value> {
  /** What the value is called in the help. A switch has none. */
  label?: string;
  repeats?: true;
  /** The value may be empty, or start with `--`. */
  verbatim?: true;
  /** The value names a file, which no report may overwrite. */
  isFile?: true;
  /** What the config may hold. */
  schema: JsonObject;
  /** Reads the words that were given with `flag`, such as `--timeout`. Throws a ToolshapeError for a bad one. */
  parse(words: readonly string[], flag: string): Value;
  /** Reads what has passed `schema`, in a config that lies in `folder`. Default: as it is written. */
  fromConfig?(written: Json, folder: string): Value;
  /** Joins the config's value with the flag's. Default: the flag's replaces it. */
  combine?(configured: Value, given: Value): Value;
}

const LARGEST_INTEGER = 2 ** 31 - 1;
// A timer cannot wait longer.
const MOST_SECONDS = Math.floor(LARGEST_INTEGER / 1000);
const FROM_CONFIG_FOLDER = "A relative path starts at this file's folder.";

export const TEXT_SCHEMA = { type: "string", title: "text that is not blank", pattern: "\\S" };

export const SWITCH: ValueType<boolean> = {
  schema: { type: "boolean" },
  parse: (_words, flag) => !flag.startsWith("--no-"),
};

export function text(label: string): ValueType<string> {
  return { label, schema: TEXT_SCHEMA, parse: ([word = ""]) => word };
}

export const FILE: ValueType<string> = {
  ...text("file"),
  isFile: true,
  schema: { ...TEXT_SCHEMA, description: FROM_CONFIG_FOLDER },
  fromConfig: (path, folder) => fromConfigFolder(String(path), folder),
};

/** A file or an npm package. */
export const MODULE: ValueType<string> = {
  ...FILE,
  fromConfig: (spec, folder) => specFromConfigFolder(String(spec), folder),
};

/** Version 1 of the config has no upper limits, so `max` holds for the flag alone. */
export function integer(min: number, max: number, example = "4"): ValueType<number> {
  return {
    label: "n",
    schema: { type: "integer", ...(min >= 0 && { minimum: min }) },
    parse([word = ""], flag) {
      if (/^-?\d+$/.test(word) && Number(word) >= min && Number(word) <= max) return Number(word);
      return refuseUsage(
        `${flag} must be a whole number from ${min} to ${max}, not "${word}".`,
        `For example, ${flag} ${example}.`,
      );
    },
  };
}

export const MILLISECONDS: ValueType<number> = {
  ...integer(1, LARGEST_INTEGER, "5000, in milliseconds"),
  label: "ms",
  schema: { type: "integer", minimum: 1, maximum: LARGEST_INTEGER, description: "In milliseconds." },
};

export const SECONDS: ValueType<number> = {
  label: "seconds",
  schema: { type: "number", exclusiveMinimum: 0, maximum: MOST_SECONDS, description: "In seconds." },
  parse([word = ""], flag) {
    if (/^\d*\.?\d+$/.test(word) && Number(word) > 0 && Number(word) <= MOST_SECONDS) return Number(word);
    return refuseUsage(
      `${flag} must be a number of seconds above 0 and up to ${MOST_SECONDS}, not "${word}".`,
      `For example, ${flag} 60 or ${flag} 0.5.`,
    );
  },
};

export function choice<const Choice extends string>(choices: readonly Choice[]): ValueType<Choice> {
  return {
    label: "name",
    schema: { enum: [...choices] },
    parse([word = ""], flag) {
      const chosen = choices.find((each) => each === word);
      if (chosen !== undefined) return chosen;
      const meant = closestName(word, choices);
      return refuseUsage(
        `${flag} does not know "${word}".`,
        meant ? `Did you mean ${meant}?` : `Choose from ${choices.join(", ")}.`,
      );
    },
  };
}

function parseShard([word = ""]: readonly string[]): NonNullable<Scope["shard"]> {
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(word)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  return refuseUsage(
    `--shard must be i/n with i from 1 to n, not "${word}".`,
    "For the second of four parts, write --shard 2/4.",
  );
}

export const SHARD: ValueType<NonNullable<Scope["shard"]>> = {
  label: "i/n",
  schema: { type: "string", title: 'a share such as "1/4"', pattern: "^[1-9][0-9]*/[1-9][0-9]*$" },
  parse: parseShard,
  fromConfig: (written) => parseShard([String(written)]),
};

const wordsIn = (written: Json): string[] => (Array.isArray(written) ? written : [written]).map(String);

/** Lets the config hold one text or a list of them. */
function oneOrMore(schema: JsonObject): JsonObject {
  const { description: _, ...items } = schema;
  return { ...schema, type: ["string", "array"], items };
}

/** A flag that may be repeated. Its values replace the config's. */
export function list(item: ValueType<string>): ValueType<string[]> {
  return {
    label: item.label,
    repeats: true,
    verbatim: item.verbatim,
    isFile: item.isFile,
    schema: oneOrMore(item.schema),
    parse: (words, flag) => words.map((word) => item.parse([word], flag)),
    fromConfig: (written, folder) => wordsIn(written).map((word) => item.fromConfig?.(word, folder) ?? word),
  };
}

/** A flag that may be repeated. Its values are added to the config's. */
export function growingList(item: ValueType<string>): ValueType<string[]> {
  return { ...list(item), combine: (configured, given) => [...configured, ...given] };
}

/** A `growingList` of names with values, which the config may also hold as a map. */
export function pairs(
  label: string,
  separator: string,
  form: { title: string; pattern: string },
): ValueType<string[]> {
  return {
    ...growingList(text(label)),
    schema: {
      ...oneOrMore({ type: "string", ...form }),
      type: ["string", "array", "object"],
      additionalProperties: { type: ["string", "number", "boolean"] },
      description: `Write ${form.title}, a list of those, or a map.`,
    },
    fromConfig: (written) =>
      isJsonObject(written)
        ? Object.entries(written).map(([name, value]) => `${name}${separator}${value}`)
        : wordsIn(written),
  };
}

const splitAtCommas = (words: readonly string[]): string[] =>
  words.flatMap((word) => word.split(",")).map((name) => name.trim());

/** Names separated by commas, in a flag that may be repeated. Without `choices`, any name is let through. */
export function commaList<const Name extends string = string>(choices?: readonly Name[]): ValueType<Name[]> {
  const name = choices ? `(${choices.join("|")})` : "[^,\\s]+";
  const read = (words: readonly string[], flag: string): Name[] =>
    splitAtCommas(words).map((word) => {
      if (choices) return choice(choices).parse([word], flag);
      return (
        (word as Name) || refuseUsage(`${flag} has an empty name in its list.`, "Remove the extra comma.")
      );
    });
  return {
    label: "list",
    repeats: true,
    schema: oneOrMore({
      type: "string",
      title: choices ? `any of ${choices.join(", ")}` : "names separated by commas",
      pattern: `^\\s*${name}(\\s*,\\s*${name})*\\s*$`,
      ...(choices && { examples: [...choices] }),
      description: "A list, or names separated by commas.",
    }),
    parse: read,
    fromConfig: (written) => splitAtCommas(wordsIn(written)) as Name[],
  };
}
