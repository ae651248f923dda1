import { childEnvironment, isSecretKey } from "@toolshape/core";

/** Whether a variable of this name would be withheld, as `key` and `x-auth` would. */
function looksSecret(name: string): boolean {
  return (
    isSecretKey(name) ||
    /^sig(?:nature)?$/i.test(name) ||
    childEnvironment({ [name]: "" }).withheld.length > 0
  );
}

/** Whether text is more likely a token than a word. */
function looksMade(text: string): boolean {
  return text.length >= (/\d/.test(text) ? 8 : 16);
}

export function decodePercents(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The credentials of a URL and its secret-looking query values, as written and as decoded. */
export function secretsOfUrl({ username, password, search }: URL): string[] {
  const queried = [...search.matchAll(/[?&]([^=&]+)=([^&]+)/g)].flatMap(([, name = "", value = ""]) =>
    looksSecret(decodePercents(name)) ? value : [],
  );
  // A token may stand where the user name does.
  const token = looksMade(username) && (!password || username.length >= 20) ? username : "";
  return [token, password, ...queried].flatMap((secret) => [secret, decodePercents(secret)]);
}

/** The values of secret-looking headers: whole, without their scheme, and cookie by cookie. */
export function secretsOfHeaders(headers: Readonly<Record<string, string>>): string[] {
  return Object.entries(headers).flatMap(([name, spaced]) => {
    if (!looksSecret(name)) return [];
    const value = spaced.trim();
    if (/cookie/i.test(name)) return [value, ...(value.match(/(?<==)[^;]{8,}/g) ?? [])];
    const [, scheme, token = value] = /^([A-Za-z][\w-]*) +(\S+)$/.exec(value) ?? [];
    const password =
      /^basic$/i.test(scheme ?? "") && /:(.+)/.exec(Buffer.from(token, "base64").toString())?.[1];
    return [value, token, password || ""];
  });
}

// `--token-file` says where a secret is kept, and `--no-auth` takes no value.
const NAMES_NO_SECRET = /^-*no-|[-_](?:file|path|dir|env|url|limit|count)$/i;
const PATH = /^(?:[.~]{0,2}\/[\w./-]*|.*\.(?:json|pem|txt|ya?ml))$/;
const NAMED_VALUE = /^(?:--?[\w-]+=(?=[\w-]+: ))?([\w.-]+)(?:=|:(?!\/\/))(.+)/s;

/** Taking `--sort-key created` for a secret would make a leak of each reply that has the word. */
function secretsOfOption(name: string, value: string): string[] {
  if (NAMES_NO_SECRET.test(name) || PATH.test(value)) return [];
  return isSecretKey(name) || looksMade(value) ? secretsOfHeaders({ [name]: value }) : [];
}

/** The values of secret-looking options, assignments, headers and URLs among a command's arguments. */
export function secretsOfArguments(args: readonly string[]): string[] {
  return args.flatMap((argument, index) => {
    const option = args[index - 1] ?? "";
    const isValue = /^--?[\w-]+$/.test(option) && !argument.startsWith("--");
    const url = /[a-z][a-z\d+.-]{0,30}:\/\/\S+/i.exec(argument)?.[0] ?? "";
    const [, name, value = ""] = NAMED_VALUE.exec(argument) ?? [];
    return [
      ...(isValue ? secretsOfOption(option, argument) : []),
      ...(name ? secretsOfOption(name, value) : []),
      ...(URL.canParse(url) ? secretsOfUrl(new URL(url)) : []),
    ];
  });
}
