import { wordsOf } from "./words.js";

const SECRET_ENDING =
  /(?:token|secret|password|passwd|passphrase|(?:^| )(?:cookie|authorization|credential|bearer|jwt|dsn)|(?:api|private|access|secret|signing|encryption|license|licence|master|auth|session|account|subscription) ?key(?: id)?|connection ?string)s?$/;

// A model's `max_tokens` is a number of word pieces, and no credential.
const TOKEN_COUNT = /(?:max|min|total|input|output|prompt|completion|cached|reasoning|num|new|used) ?tokens$/;

/** Whether a key's last words name a secret: `githubToken` and `x-api-key` do, `tokenCount` does not. */
export function isSecretKey(key: string): boolean {
  const words = wordsOf(key.slice(-80)).join(" ");
  return SECRET_ENDING.test(words) && !TOKEN_COUNT.test(words);
}
