import { crc32 } from "node:zlib";

/** 15 January 2024, as MS-DOS wrote it. */
const DATE = (44 << 9) | (1 << 5) | 15;
const VERSION = 20;

function littleEndian(bytes: 2 | 4, ...numbers: number[]): Buffer {
  const buffer = Buffer.alloc(bytes * numbers.length);
  for (const [index, number] of numbers.entries()) buffer.writeUIntLE(number, index * bytes, bytes);
  return buffer;
}

/** An archive of texts by path, with no compression. */
export function zipOf(files: Record<string, string>): Buffer {
  let [entries, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, text] of Object.entries(files)) {
    const [name, content] = [Buffer.from(path), Buffer.from(text)];
    const header = Buffer.concat([
      littleEndian(2, VERSION, 0, 0, 0, DATE),
      littleEndian(4, crc32(content), content.length, content.length),
      littleEndian(2, name.length, 0),
    ]);
    const place = [littleEndian(2, 0, 0, 0), littleEndian(4, 0, entries.length)];
    directory = Buffer.concat([
      directory,
      Buffer.from("PK\x01\x02"),
      littleEndian(2, VERSION),
      header,
      ...place,
      name,
    ]);
    entries = Buffer.concat([entries, Buffer.from("PK\x03\x04"), header, name, content]);
  }
  const count = Object.keys(files).length;
  return Buffer.concat([
    entries,
    directory,
    Buffer.from("PK\x05\x06"),
    littleEndian(2, 0, 0, count, count),
    littleEndian(4, directory.length, entries.length),
    littleEndian(2, 0),
  ]);
}
