import { childEnvironment, isSecretKey } from "@toolshape/core";

/** Whether a variable of this name would be withheld, as `key` and `x-auth` would. */
function looksSecret(name: string): boolean {
  return (
    isSecretKey(name) ||
    /^sig(?:nature)?$/i.test(name) ||
    childEnvironment({ [name]: "" }).withheld.length > 0
  );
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
  // A user name is a secret only where it stands alone, as a token does.
  return [password || username, ...queried].flatMap((secret) => [secret, decodePercents(secret)]);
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
const NOT_A_VALUE = /^-*no-|[-_](?:file|path|dir|env|url|limit|count)$/i;

/** The values of secret-looking options, assignments, headers and URLs among a command's arguments. */
export function secretsOfArguments(args: readonly string[]): string[] {
  const namesSecret = (name: string): boolean => !NOT_A_VALUE.test(name) && looksSecret(name);
  return args.flatMap((argument, index) => {
    const option = args[index - 1] ?? "";
    if (/^--?[\w-]+$/.test(option) && namesSecret(option) && !argument.startsWith("--")) return argument;
    const url = /[a-z][a-z\d+.-]{0,30}:\/\/\S+/i.exec(argument)?.[0] ?? "";
    const [, name = "", value = ""] =
      /^(?:--?[\w-]+=(?=[\w-]+: ))?([\w.-]+)(?:=|:(?!\/\/))(.+)/s.exec(argument) ?? [];
    return [
      ...(URL.canParse(url) ? secretsOfUrl(new URL(url)) : []),
      ...(namesSecret(name) ? secretsOfHeaders({ [name]: value }) : []),
    ];
  });
}
