import { refuseUsage } from "./usage-error.js";

/** The variables of `--env NAME` and `--env NAME=VALUE`. */
export function passedEnvironment(entries: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    entries.map((entry) => {
      const [name = "", ...rest] = entry.split("=");
      if (name === "") refuseUsage("--env needs a variable's name.", "Write --env NAME or --env NAME=VALUE.");
      const value = rest.length > 0 ? rest.join("=") : process.env[name];
      return [
        name,
        value ??
          refuseUsage(
            `--env ${name} names a variable that is not set.`,
            `Set it first, or write --env ${name}=VALUE.`,
          ),
      ];
    }),
  );
}

/** The headers of `--header "Name: value"`. The error does not repeat a bad one, which may hold a secret. */
export function passedHeaders(entries: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    entries.map((entry) => {
      const [, name, value = ""] = /^([\w!#$%&'*+.^`|~-]+)\s*[:=]\s*([^\r\n]*)$/.exec(entry) ?? [];
      return [
        name ??
          refuseUsage("A --header is not a name and a value on one line.", 'Write --header "Name: value".'),
        value,
      ];
    }),
  );
}
