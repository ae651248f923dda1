import type { Run } from "../engine/run.js";

/** What a note calls the code under test. A module of tools is a server only to the harness. */
export function testedNoun({ started }: Run): string {
  if (started.kind === "handler") return "the handler";
  return started.identity.module === undefined ? "the server" : "the module";
}
