import { isSecretKey, wordsOf } from "@toolshape/core";

/** Where a named value stands: in a request's field, in a response's field, or in running text. */
export type Place = "request" | "response" | "prose";

// These tokens mark a place in a list. Masked, every page would be asked for alike.
const CURSOR =
  /(?:page|paging|pagination|next|prev|previous|continuation|continue|cursor|sync|delta|skip|resume|resumption|scroll|start|starting) ?tokens?$/;
// Names for credentials in some APIs, and for ordinary values in others.
const SOMETIMES_SECRET =
  /^(?:app ?|x (?!idempotency).+ )?key$|(?:^| )(?:auth|sig|signature|pass|pwd|appid|sid)$/;

/** Whether a value looks made by a machine, rather than being a word, a number or a path. */
export function looksGenerated(value: string): boolean {
  return (
    value.length >= 12 && !/^[./]|[^\w.~+/=:%-]|:\/\//.test(value) && /\d/.test(value) && /[a-z]/i.test(value)
  );
}

/**
 * Whether a field holds a secret. A request is masked generously, which costs nothing but a looser match.
 * A response is masked only on good grounds, since the server gets what is left.
 */
export function isSecretField(name: string, value: string, place: Place): boolean {
  const words = wordsOf(name.slice(-80)).join(" ");
  if (value === "" || CURSOR.test(words)) return false;
  if (!isSecretKey(name)) return place === "request" && SOMETIMES_SECRET.test(words) && looksGenerated(value);
  if (place === "request") return true;
  // A plural may be a list of names.
  if (place === "prose" || words.endsWith("s")) return looksGenerated(value);
  // A bare `token` may be a coin or a piece of a word.
  return words !== "token" || /^\S{8,}$/.test(value);
}

/** Whether a cookie's value is an id or a token, rather than a setting that other content may also hold. */
export function isSecretCookie(value: string): boolean {
  return value.length >= 16 && looksGenerated(value);
}
