import * as zlib from "node:zlib";
import type { HeaderMap } from "./recorded-call.js";

type Convert = (bytes: Buffer) => Buffer;

// A stream that was cut short still gives what it holds.
const PARTIAL = { finishFlush: zlib.constants.Z_SYNC_FLUSH };
const PARTIAL_BROTLI = { finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH };
const QUICK_BROTLI = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 1 } };

const CODINGS = new Map<string, { pack: Convert; unpack: Convert }>([
  ["gzip", { pack: zlib.gzipSync, unpack: (bytes) => zlib.gunzipSync(bytes, PARTIAL) }],
  ["deflate", { pack: zlib.deflateSync, unpack: (bytes) => zlib.inflateSync(bytes, PARTIAL) }],
  [
    "br",
    {
      pack: (bytes) => zlib.brotliCompressSync(bytes, QUICK_BROTLI),
      unpack: (bytes) => zlib.brotliDecompressSync(bytes, PARTIAL_BROTLI),
    },
  ],
]);

// Node 20 has no zstd.
if ("zstdCompressSync" in zlib) {
  const { zstdCompressSync, zstdDecompressSync } = zlib as unknown as Record<
    "zstdCompressSync" | "zstdDecompressSync",
    Convert
  >;
  CODINGS.set("zstd", { pack: zstdCompressSync, unpack: zstdDecompressSync });
}

const codingOf = (headers: HeaderMap = {}): string =>
  String(headers["content-encoding"] ?? "identity").toLowerCase();

/** A body without its content encoding, so that it can be read and masked, or undefined if that fails. */
export function decompress(bytes: Buffer, headers: HeaderMap | undefined): Buffer | undefined {
  if (bytes.length === 0 || codingOf(headers) === "identity") return bytes;
  try {
    return CODINGS.get(codingOf(headers))?.unpack(bytes);
  } catch {
    return undefined;
  }
}

/** A body in the content encoding that its headers name, or undefined if this Node does not know it. */
export function compress(bytes: Buffer, headers: HeaderMap | undefined): Buffer | undefined {
  if (bytes.length === 0 || codingOf(headers) === "identity") return bytes;
  return CODINGS.get(codingOf(headers))?.pack(bytes);
}
