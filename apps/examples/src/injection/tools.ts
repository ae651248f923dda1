import { optionTwins } from "./options.js";
import { pathTwins } from "./paths.js";
import { prototypeTwins } from "./prototypes.js";
import { shellTwins } from "./shell.js";
import { sqlTwins } from "./sql.js";
import { templateTwins } from "./templates.js";
import type { Twins } from "./twins.js";
import { urlTwins } from "./urls.js";

export const servedTwins: Twins[] = [
  ...shellTwins,
  ...optionTwins,
  ...pathTwins,
  ...templateTwins,
  ...sqlTwins,
  ...urlTwins,
];

/** A polluted prototype can be seen only from inside the process, so no server has those tools. */
export const handlerTwins: Twins[] = [...servedTwins, ...prototypeTwins];

/** The twins that EXAMPLE_TOOL names. */
export function chosenTwins(): Twins {
  const name = process.env.EXAMPLE_TOOL;
  const twins = handlerTwins.find(({ mended }) => mended.definition.name === name);
  if (twins) return twins;
  const names = handlerTwins.map(({ mended }) => mended.definition.name);
  throw new Error(`Set EXAMPLE_TOOL to one of: ${names.join(", ")}`);
}
