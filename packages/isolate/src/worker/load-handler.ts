import { pathToFileURL } from "node:url";
import { importTypeScript, isTypeScript } from "./typescript.js";

export type Handler = (input: unknown) => unknown;

type Exports = { default?: Exports; handler?: unknown } | undefined;

/** Imports the module, and finds its handler or says why there is none. */
export async function loadHandler(file: string): Promise<{ handler: Handler | undefined; problem: string }> {
  const module: Exports = await (isTypeScript(file)
    ? importTypeScript(file)
    : import(pathToFileURL(file).href));
  // A CommonJS module's exports are its `default`, so a transpiled one has its own `default` inside that.
  for (let holder = module, depth = 0; holder && depth < 3; holder = holder.default, depth++) {
    if (typeof holder === "function") return { handler: holder, problem: "" };
    if (typeof holder.handler === "function") return { handler: holder.handler.bind(holder), problem: "" };
  }
  return {
    handler: undefined,
    problem: "it exports no function: export one as the module itself, as its default, or as `handler`",
  };
}
