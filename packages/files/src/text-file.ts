import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { ToolshapeError } from "@toolshape/core";
import { fileFailure } from "./file-failure.js";

const SAVE_AS_UTF8 = "Save it as JSON or YAML text in UTF-8.";

async function readBytes(path: string, what: string, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // A parent program may hand us a socket as stdin, and a socket cannot be opened by its path.
    const source = path === "/dev/stdin" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
    for await (const chunk of source as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    throw fileFailure("read", `${what} ${path}`, error);
  }
  if (size <= maxBytes) return Buffer.concat(chunks);
  throw new ToolshapeError(
    "bad-file",
    `The ${what} ${path} is larger than the limit of ${maxBytes / 2 ** 20} MB.`,
    "Check that it is the right file, or split it.",
  );
}

/** Without a byte order mark, UTF-16 shows in the zero half of the first character, which is ASCII. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}

function firstLineNotUtf8(bytes: Buffer): number {
  const lines = bytes.toString("latin1").split("\n");
  return lines.findIndex((line) => !isUtf8(Buffer.from(line, "latin1"))) + 1;
}

function decode(bytes: Buffer, path: string, what: string): string {
  const encoding = encodingOf(bytes);
  if (new TextDecoder(encoding).decode(bytes.subarray(0, 4096)).includes("\0")) {
    throw new ToolshapeError("bad-file", `The ${what} ${path} is a binary file, not text.`, SAVE_AS_UTF8);
  }
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const place = encoding === "utf-8" ? `${path}:${firstLineNotUtf8(bytes)}` : path;
    throw new ToolshapeError(
      "bad-file",
      `The ${what} ${place} has an invalid encoding: it holds bytes that are not ${encoding.toUpperCase()}.`,
      SAVE_AS_UTF8,
    );
  }
}

/** The text of a UTF-8 or UTF-16 file or pipe, with no byte order mark and with `\n` ending each line. */
export async function readText(path: string, what: string, maxBytes: number): Promise<string> {
  const text = decode(await readBytes(path, what, maxBytes), path, what);
  return text.replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
}
