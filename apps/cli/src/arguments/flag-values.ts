import type { CommandName } from "./commands.js";
import { FLAG_ROWS, type FLAGS, type FlagName } from "./flags.js";

type CamelCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name;
type KeyOf<Name extends FlagName> = CamelCase<Name extends `no-${infer Rest}` ? Rest : Name>;
type Row<Name extends FlagName> = (typeof FLAGS)[Name];
type ValueOf<Name extends FlagName> = ReturnType<Row<Name>["takes"]["parse"]>;

/** Each flag's value, under its key. */
export type FlagValues = { [Name in FlagName as KeyOf<Name>]?: ValueOf<Name> };

/** The same for the flags that have a config key. */
export type ConfigValues = {
  [Name in FlagName as Row<Name> extends { config: false } ? never : KeyOf<Name>]?: ValueOf<Name>;
};

type Options = {
  [Name in FlagName as Row<Name> extends { option: infer Option extends string }
    ? Option
    : never]?: ValueOf<Name>;
};

/** `--skip-tool` has the key `skipTool`, and `--no-builtin-packs` sets `builtinPacks` to false. */
export function keyOf(name: FlagName): keyof FlagValues {
  return name
    .replace(/^no-/, "")
    .replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) as keyof FlagValues;
}

/** The library's options that the flags of `command` stand for. What the config says for other commands is left out. */
export function optionsOf(values: FlagValues, command: CommandName): Options {
  return Object.fromEntries(
    FLAG_ROWS.flatMap(([name, { option, commands }]) =>
      option && commands.includes(command) ? [[option, values[keyOf(name)]]] : [],
    ),
  );
}
