import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileFailure } from "./file-failure.js";

// These may be sockets, which no path opens, or files that the shell holds open, which must not be replaced.
const STANDARD_STREAMS = new Map<string, "stdout" | "stderr">([
  ["/dev/stdout", "stdout"],
  ["/dev/fd/1", "stdout"],
  ["/dev/stderr", "stderr"],
  ["/dev/fd/2", "stderr"],
]);

function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.statSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** Where writing to `path` lands, also through a link whose target does not exist yet. */
export function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function nearestFolder(path: string): string {
  const folder = dirname(path);
  return statOf(folder) ? folder : nearestFolder(folder);
}

/** Throws the file system's error unless `path` can be written, and tells what is there now. */
function checkTarget(path: string): fs.Stats | undefined {
  const existing = statOf(path);
  if (existing?.isDirectory() || /(?:^|\/)$/.test(path)) throw Object.assign(new Error(), { code: "EISDIR" });
  if (existing) fs.accessSync(path, fs.constants.W_OK);
  if (!existing || existing.isFile()) fs.accessSync(nearestFolder(followLinks(path)), fs.constants.W_OK);
  return existing;
}

function writeChunks(path: string, chunks: Iterable<string>, flag: string, mode?: number): void {
  const file = fs.openSync(path, flag, mode);
  try {
    for (const chunk of chunks) fs.writeFileSync(file, chunk);
    if (fs.fstatSync(file).isFile()) fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

function replaceFile(path: string, chunks: Iterable<string>, mode: number | undefined): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  const temporary = join(dirname(path), `.${basename(path).slice(0, 40)}.${crypto.randomUUID()}.tmp`);
  try {
    writeChunks(temporary, chunks, "wx", mode);
    if (mode !== undefined) fs.chmodSync(temporary, mode);
    fs.renameSync(temporary, path);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/**
 * Writes a file whole or not at all, making its folders. A link is followed and a file keeps its mode.
 * A device or a pipe is written directly.
 * @param what The file's role, such as "report", for messages.
 */
export function writeAtomically(path: string, text: string | Iterable<string>, what: string): void {
  const stream = STANDARD_STREAMS.get(path);
  const chunks = typeof text === "string" ? [text] : text;
  if (stream) {
    for (const chunk of chunks) process[stream].write(chunk);
    return;
  }
  try {
    const existing = checkTarget(path);
    if (existing && !existing.isFile()) writeChunks(path, chunks, "w");
    else replaceFile(followLinks(path), chunks, existing && existing.mode & 0o7777);
  } catch (error) {
    throw fileFailure("write", `${what} ${path}`, error);
  }
}

/** Throws now what `writeAtomically` would throw after a long run. Creates nothing. */
export function assertWritable(path: string, what: string): void {
  try {
    if (!STANDARD_STREAMS.has(path)) checkTarget(path);
  } catch (error) {
    throw fileFailure("write", `${what} ${path}`, error);
  }
}
