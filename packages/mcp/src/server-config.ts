import { resolve } from "node:path";
import { closestName, isJsonObject, type Json, type JsonObject, ToolshapeError } from "@toolshape/core";
import type { ServerAddress } from "./address.js";
import { expandVariables, workspaceOf } from "./config-variables.js";

const TRANSPORTS = new Map<Json, "stdio" | "http" | "sse">([
  ["stdio", "stdio"],
  ["http", "http"],
  ["streamable-http", "http"],
  ["streamableHttp", "http"],
  ["sse", "sse"],
]);

const SHAPE =
  'Write { "command", "args", "env", "cwd" } for a stdio server, or { "url", "headers", "type" }.';

function serversOf(config: unknown, source: string): JsonObject {
  // VS Code's settings keep the servers under "mcp".
  const root = isJsonObject(config) && isJsonObject(config.mcp) ? config.mcp : config;
  const servers = [config, root]
    .map((part) => isJsonObject(part) && (part.mcpServers ?? part.servers))
    .find(isJsonObject);
  if (servers && Object.keys(servers).length > 0) return servers;
  const hint =
    'Give a file such as { "mcpServers": { "notes": { "command": "node", "args": ["server.js"] } } }.';
  throw new ToolshapeError("bad-config", `${source} has no server under "mcpServers" or "servers".`, hint);
}

function chooseName(names: readonly string[], name: string | undefined, source: string): string {
  const chosen = name ?? (names.length === 1 ? names[0] : undefined);
  if (chosen !== undefined && names.includes(chosen)) return chosen;
  const problem = name === undefined ? "has several servers" : `has no server named "${name}". It has`;
  const closest = name === undefined ? undefined : closestName(name, names);
  const hint = closest ? `Did you mean --server ${closest}?` : "Choose one with --server <name>.";
  throw new ToolshapeError("usage", `${source} ${problem}: ${names.join(", ")}.`, hint);
}

/**
 * One server of a parsed configuration of Claude Code, Cursor or VS Code, with its variables expanded.
 * `name` may be left out if there is only one. `source` is the file's path.
 */
export function serverFromConfig(config: unknown, name: string | undefined, source: string): ServerAddress {
  const servers = serversOf(config, source);
  const chosen = chooseName(Object.keys(servers), name, source);
  const where = `The server "${chosen}" in ${source}`;
  const invalid = (problem: string): ToolshapeError =>
    new ToolshapeError("bad-config", `${where} ${problem}.`, SHAPE);
  const workspace = workspaceOf(source);

  const text = (value: Json, field: string): string => {
    if (typeof value === "object") throw invalid(`has a value in "${field}" that is not text`);
    return expandVariables(String(value), workspace, where);
  };
  const record = (value: Json, field: string): Record<string, string> => {
    if (!isJsonObject(value)) throw invalid(`has "${field}" that is not an object`);
    const entries = Object.entries(value).filter(([, item]) => item !== null);
    return Object.fromEntries(entries.map(([key, item]) => [key, text(item, field)]));
  };

  const entry = servers[chosen];
  if (!isJsonObject(entry)) throw invalid("is not an object");
  const { type, command, args, env, cwd, url, headers } = entry;
  const transport = type ? TRANSPORTS.get(type) : undefined;
  if (type && !transport)
    throw invalid(`has the type ${JSON.stringify(type)}, which is not stdio, http or sse`);

  if (transport === "stdio" || (!transport && command)) {
    if (!command) throw invalid('has no "command"');
    if (args && !Array.isArray(args)) throw invalid('has "args" that is not a list');
    return {
      command: text(command, "command"),
      ...(Array.isArray(args) && { args: args.map((argument) => text(argument, "args")) }),
      ...(cwd ? { cwd: resolve(workspace, text(cwd, "cwd")) } : {}),
      ...(env ? { env: record(env, "env") } : {}),
    };
  }
  if (!url) throw invalid(transport ? 'has no "url"' : 'has neither "command" nor "url"');
  return {
    url: text(url, "url"),
    ...(headers ? { headers: record(headers, "headers") } : {}),
    ...(transport && { transport }),
  };
}
