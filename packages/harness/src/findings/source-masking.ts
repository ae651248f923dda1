import { type Excerpt, isSecretKey, MASK, wordsOf } from "@toolshape/core";
import { LOOKS_GENERATED } from "../wording/exceptions.js";

const STRING = /(["'`])(?:\\.|(?!\1).)+\1/g;
const NAME = /[A-Za-z_][\w-]*/g;

const isSecretIdentifier = (name: string): boolean =>
  isSecretKey(name) || (/^[A-Z_]+$/.test(name) && wordsOf(name).at(-1) === "key");

/** Code holds secrets in more ways than output does, as in `process.env.TOKEN ?? "…"` or `password === "…"`. */
function maskLine(line: string, isContinued: boolean): string {
  const masked = line.replace(LOOKS_GENERATED, MASK);
  if (!isContinued && !masked.match(NAME)?.some(isSecretIdentifier)) return masked;
  return masked.replace(STRING, (text, quote: string) => {
    const name = text.slice(1, -1);
    return /^[A-Za-z_-]+$/.test(name) && isSecretIdentifier(name) && masked.includes(`${text}]`)
      ? text
      : `${quote}${MASK}${quote}`;
  });
}

/** @param mask Masks the secrets that any text may hold. */
export function maskedExcerpt(excerpt: Excerpt, mask: (text: string) => string): Excerpt {
  const lines = excerpt.lines.map((line, index) => {
    const opened = /([\w-]+)["']?\s*[=:]\s*\(?$/.exec(excerpt.lines[index - 1] ?? "")?.[1];
    return mask(maskLine(line, opened !== undefined && isSecretIdentifier(opened)));
  });
  return { ...excerpt, lines };
}
