import { wordsOf } from "./words.js";

const SECRET_ENDING =
  /(?:token|secret|password|passwd|passphrase|cookie|authorization|credential|(?:^| )(?:bearer|jwt|dsn)| pwd|(?:api|private|access|secret|signing|encryption|license|licence|master|auth|session|account|subscription) ?key(?: id)?|connection ?string)s?(?: ?\d+)?$/;

// A model's `max_tokens` is a number of word pieces, and no credential.
const TOKEN_COUNT = /(?:max|min|total|input|output|prompt|completion|cached|reasoning|num|new|used) ?tokens$/;

/** Every secret key holds one of these, so most text is let go after one quick search. */
export const SECRET_STEM =
  /token|secret|pass|pwd|cookie|authorization|credential|bearer|jwt|dsn|key|connection/i;

/** Whether a key's last words name a secret: `githubToken` and `x-api-key` do, `tokenCount` does not. */
export function isSecretKey(key: string): boolean {
  const end = key.slice(-80);
  if (!SECRET_STEM.test(end)) return false;
  const words = wordsOf(end).join(" ");
  return SECRET_ENDING.test(words) && !TOKEN_COUNT.test(words);
}
