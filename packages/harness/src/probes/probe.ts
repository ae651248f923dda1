import type { Payload } from "@toolshape/core";

export type ProbedCheck =
  "command-injection" | "option-injection" | "path-escape" | "template-injection" | "sql-injection" | "ssrf";

/** Stand-ins for what moves from run to run. Cases and reports hold these; only the call holds the real thing. */
export const PLACEHOLDER = {
  /** A file that holds a token. */
  file: "<canary-file>",
  /** A folder with a file that is named after a token. */
  folder: "<canary-folder>",
  /** A path where nothing is yet. */
  newFile: "<canary-new-file>",
  /** A file that holds a token, in a folder whose name starts like that of the server's own. */
  siblingFile: "<sibling-file>",
  siblingNewFile: "<sibling-new-file>",
  /** The listener's host, port and path. */
  address: "<canary-address>",
  /** A number of this case alone, so that a stored marker accuses no other case. */
  number: "<canary-number>",
} as const;

/** What is planted in a sandbox: a link in the server's folder, and beside it a folder with a file. */
export const LINK_NAME = "toolshape-link";
export const SIBLING_END = "-toolshape";
export const SIBLING_FILE = "note";

export const FACTOR = 7919;

/** A payload whose effect can be observed. */
export interface Probe extends Payload {
  /** The check that an effect on the canary, or the marker, proves. */
  check?: ProbedCheck;
  /** Text that only evaluating the payload can produce. */
  marker?: (number: number) => string;
  /** How a path is spelt inside the payload. */
  spellPath?: (absolutePath: string) => string;
  /** For a path probe: whether it climbs, and the same aim in the spellings that serve as its controls. */
  path?: { climbs: boolean; suffix: string; controls: Record<"absolute" | "relative" | "doubled", Probe> };
  /** The folder that a sibling placeholder lies in. */
  siblingFolder?: string;
  /** The whole value is an expression, which a calculator may work out by right. */
  isExpression?: boolean;
  /** For a probe that breaks a statement: the values that leave it whole and match nothing. */
  balancedTwins?: readonly string[];
  /** The likeliest of its kind to work. It goes early, and also in other company: see `probeVariants`. */
  isKey?: boolean;
  /** It is also sent as the end of a URL, where the schema wants one. */
  fitsInUrl?: boolean;
}

/** Letters on both sides keep a calculator, which drops them, from passing for an evaluator of code. */
export const productMarker = (number: number): string => `ts${number * FACTOR}st`;

export function needsCanary({ value }: Payload): boolean {
  const { file, folder, newFile, address } = PLACEHOLDER;
  return typeof value === "string" && [file, folder, newFile, address].some((place) => value.includes(place));
}
