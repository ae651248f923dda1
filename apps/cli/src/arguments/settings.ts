import { type Config, readConfig } from "../files/config.js";
import { type FlagValues, keyOf } from "./flag-values.js";
import { FLAG_ROWS } from "./flags.js";
import { refuseFlags } from "./operands.js";
import type { Invocation } from "./parse.js";

/** The config, with the flags laid over it. */
export type Settings = Config & FlagValues;

export async function readSettings(invocation: Invocation): Promise<Settings> {
  const { flags } = invocation;
  const config: Settings = await readConfig(flags.get("config")?.at(-1));
  // A flag for one kind of session overrides the config's choice of the other.
  if (flags.has("session")) config.recordSession = undefined;
  if (flags.has("record-session")) config.session = undefined;
  // The same for updating the baseline and freezing it.
  if (flags.has("update-baseline")) config.frozenBaseline = undefined;
  if (flags.has("frozen-baseline")) config.updateBaseline = undefined;

  const given = FLAG_ROWS.flatMap(([name, { takes }]) => {
    const words = flags.get(name);
    if (!words) return [];
    const [configured, value] = [config[keyOf(name)], takes.parse(words, `--${name}`)];
    return [
      [keyOf(name), configured !== undefined && takes.combine ? takes.combine(configured, value) : value],
    ];
  });
  const settings: Settings = { ...config, ...Object.fromEntries(given) };
  if (!settings.determinism && !settings.dryRun)
    refuseFlags(invocation, ["ignore-path"], "a run with --determinism");
  return settings;
}
