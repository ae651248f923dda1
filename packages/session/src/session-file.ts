import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { isJsonObject, type Json, type JsonObject, ToolshapeError } from "@toolshape/core";
import { callProblem } from "./call-problem.js";
import type { RecordedCall } from "./recorded-call.js";

const HEAD = { tool: "toolshape", kind: "session", sessionVersion: 1 };
const RECORD_AGAIN = "Record again with --record-session <file>, giving a new file.";

function refuse(file: string, problem: string, hint: string = RECORD_AGAIN): never {
  throw new ToolshapeError("bad-session", `The session ${file} ${problem}.`, hint);
}

function readText(file: string): string {
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") refuse(file, "does not exist", "Record it first, with --record-session <file>.");
    refuse(file, code === "EISDIR" ? "is a folder" : `cannot be read: ${message}`, "Check the path.");
  }
  // Read as UTF-16, the right byte order gives a byte order mark or ASCII first.
  const isUtf16 = (encoding: string): boolean =>
    /^[\ufeff\s{]/.test(new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes.subarray(0, 2)));
  try {
    return new TextDecoder(["utf-16le", "utf-16be"].find(isUtf16), { fatal: true }).decode(bytes);
  } catch {
    return bytes.includes("SQLite format 3")
      ? "SQLite format 3"
      : refuse(file, "is not UTF-8 or UTF-16 text");
  }
}

function parseSession(text: string, file: string): JsonObject {
  if (text.startsWith("SQLite format 3"))
    refuse(file, "is a SQLite file, as MCPeak records them, and not JSON");
  if (text.trim() === "") refuse(file, "is empty");
  let session: Json;
  try {
    session = JSON.parse(text);
  } catch (error) {
    // The parser's own message may quote the file, which could be one with secrets.
    const offset = /position (\d+)/.exec((error as Error).message)?.[1];
    const lines = text.slice(0, Number(offset)).split("\n");
    const place = offset ? ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}` : "";
    refuse(file, `is not valid JSON${place}`);
  }
  if (!isJsonObject(session) || session.tool !== HEAD.tool || session.kind !== HEAD.kind)
    refuse(file, "is some other JSON, not a toolshape session");
  if (session.sessionVersion !== HEAD.sessionVersion) {
    const version = JSON.stringify(session.sessionVersion) ?? "none";
    refuse(
      file,
      `has version ${version}, and this toolshape reads version 1`,
      "Upgrade toolshape, or record to a new file.",
    );
  }
  return session;
}

export function readSessionFile(file: string): RecordedCall[] {
  const { calls } = parseSession(readText(file), file);
  if (!Array.isArray(calls)) refuse(file, "has no list of calls");
  for (const [index, call] of calls.entries()) {
    const problem = callProblem(call);
    if (problem) refuse(file, `is broken at calls[${index}].${problem}`, "Mend that place, or record again.");
  }
  return calls as unknown as RecordedCall[];
}

function cannotWrite(file: string, error: unknown): never {
  if (error instanceof ToolshapeError) throw error;
  refuse(file, `cannot be written: ${(error as Error).message}`, "Give a path that can be written.");
}

/** Throws unless a recording can go to `file` with nothing lost but an older recording. */
export function assertReplaceable(file: string): void {
  try {
    const existing = fs.statSync(file, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Error("it is not a regular file");
    let folder = dirname(existing ? fs.realpathSync(file) : file);
    while (!fs.existsSync(folder)) folder = dirname(folder);
    fs.accessSync(`${folder}/`, fs.constants.W_OK);
    if (!existing) return;
    fs.accessSync(file, fs.constants.W_OK);
  } catch (error) {
    cannotWrite(file, error);
  }
  try {
    const text = readText(file);
    if (text.trim() !== "") parseSession(text, file);
  } catch (error) {
    const message = `${(error as Error).message} It is not overwritten.`;
    throw new ToolshapeError("bad-session", message, "Record to another file, or delete this one first.");
  }
}

export function writeSessionFile(file: string, calls: readonly RecordedCall[]): void {
  assertReplaceable(file);
  const mode = fs.statSync(file, { throwIfNoEntry: false })?.mode;
  const target = mode === undefined ? file : fs.realpathSync(file);
  const temporary = join(dirname(target), `.session-${randomUUID()}.tmp`);
  try {
    fs.mkdirSync(dirname(target), { recursive: true });
    fs.writeFileSync(temporary, `${JSON.stringify({ ...HEAD, calls }, null, 2)}\n`, { flush: true, mode });
    fs.renameSync(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    cannotWrite(file, error);
  }
}
