import type { Json, JsonObject } from "./json.js";
import type { Outcome } from "./outcome.js";

export type Call =
  /** A handler has no `toolName`. Without `input`, a server's call has no `arguments`. */
  | { kind: "tool"; toolName?: string; input?: Json; timeoutMs: number }
  /** Returns `{ tools }`, all pages joined. */
  | { kind: "list"; timeoutMs: number };

export interface Tool {
  name: string;
  description?: string;
  inputSchema: Json;
  outputSchema?: Json;
  annotations?: JsonObject;
  /** Why the tool cannot be called, such as a malformed definition. */
  uncallable?: string;
}

export interface ServerIdentity {
  name?: string;
  version?: string;
  protocolVersion: string;
  transport: "stdio" | "http" | "sse";
  /** The command and its arguments, for stdio. */
  command?: string[];
  url?: string;
}

export interface ServerInfo {
  identity: ServerIdentity;
  /** In the server's own order. */
  tools: Tool[];
  /** What the server wrote to stdout while it started that is not a protocol message. */
  noise: string[];
}

interface TargetBase {
  /** Planted and passed secrets, which no reply or report should hold. */
  readonly secrets: readonly string[];
  /** Never rejects for anything that the code under test does. */
  call(call: Call): Promise<Outcome>;
  /** Ends every process that the target started. Calls in flight settle as `unanswered`. */
  stop(): Promise<void>;
}

/** A handler module. Calls may overlap freely, and each gets the outcome that it would get alone. */
export interface HandlerTarget extends TargetBase {
  readonly kind: "handler";
  /** The module's path, as it was given. */
  readonly path: string;
  /** Ends what ran before and imports the module afresh, also after `stop`. A reset and a second run need it. */
  restart?(): Promise<void>;
}

/** A live server. Each call may depend on those before it, and on those in flight. */
export interface ServerTarget extends TargetBase {
  readonly kind: "server";
  /** Whether the server runs on this machine. */
  readonly local: boolean;
  /** Whether `start` makes a new process, rather than a new connection to the same one. */
  readonly restartable: boolean;
  /** For a command: the folder and the variables that were chosen for it. They may be secret, and go into no report. */
  readonly launch?: { cwd?: string; env?: Readonly<Record<string, string>> };
  /** Starts or connects afresh, ending what ran before. Throws a ToolshapeError if it cannot. */
  start(): Promise<ServerInfo>;
  /** What the server has written to stdout since the last call that is no message. Undefined if it is gone. */
  listen?(): string[] | undefined;
}

/** The code under test. A target only calls, and tells what happened. */
export type Target = HandlerTarget | ServerTarget;
