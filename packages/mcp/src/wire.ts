import type { Ending, JsonObject, ServerIdentity } from "@toolshape/core";
import type { StderrTail } from "./stderr-tail.js";

/** How a request ended. */
export type Answer = Ending & {
  /** The HTTP error status that ended it. */
  status?: number;
  /** Set when the server has forgotten the session, so that the request was never looked at. */
  sessionExpired?: boolean;
  /** Set when the request had to wait out a rate limit. */
  rateLimited?: true;
};

/** What a wire may use while it carries one request. */
export interface Exchange {
  readonly headers: Readonly<Record<string, string>> | undefined;
  awaited(): boolean;
  /** Aborts when the request is given up. */
  signal(): AbortSignal;
  /** Starts the request's clock afresh after `waitMs`, which a rate limit asks for. */
  postpone(waitMs: number): void;
}

export interface WireListener {
  /** Takes one line, event or body. Returns false if it is not a protocol message. */
  receive(text: string): boolean;
  /** Takes text that `receive` refused. Returns false if it is not an attempt at the awaited reply either. */
  receiveBroken(text: string): boolean;
  /** Ends the requests in flight. */
  fail(answer: Answer): void;
  /** Ends the requests in flight and all later ones. */
  lose(answer: Answer): void;
}

/** Carries messages to a server and its raw text back, and validates nothing. */
export interface Wire {
  readonly transport: ServerIdentity["transport"];
  /** Resolves when nothing more will come of this message, with the answer if the wire has to give one. */
  send(message: JsonObject, exchange: Exchange): Promise<Answer | undefined> | undefined;
  /** Told once the server is up. */
  started?(): void;
  /** What was on stdout that is not a protocol message, since this was last asked. */
  takeNoise?(): string[];
  readonly stderr?: StderrTail;
  close(graceful: boolean): Promise<void>;
}

export type OpenWire = (listener: WireListener) => Wire;

/** The size beyond which a message is dropped unread, in characters. */
export const LARGEST_MESSAGE = 64 * 2 ** 20;

export const TOO_LARGE: Answer = {
  kind: "unanswered",
  reason: "the reply is larger than the 64 MiB that toolshape reads",
};
