// A git repository as plain files, so that making one needs no git.
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";

type Files = Record<string, string | Uint8Array>;

const AUTHOR = { name: "Toolshape", email: "toolshape@example.invalid" };
const SIGNATURE = `${AUTHOR.name} <${AUTHOR.email}> 1705314600 +0000`;
const FILE_MODE = 0o100644;

// Each stage differs from the last, so that there is something to show, commit, add and stash.
const FIRST = { "notes.txt": "one\n", "plan.txt": "one\n" };
const SECOND = { ...FIRST, "notes.txt": "one\ntwo\n" };
const STAGED = { ...SECOND, "plan.txt": "one\nstaged\n" };
export const WORKING_FILES = { "notes.txt": "one\ntwo\nchanged\n", "plan.txt": "one\nstaged\nchanged\n" };

const sha1 = (bytes: Uint8Array): Buffer => createHash("sha1").update(bytes).digest();

/** An entry of the index. With no times or size in it, git compares the file's content. */
function indexEntry(name: string, id: Buffer): Buffer {
  const entry = Buffer.alloc(8 * Math.ceil((63 + name.length) / 8));
  entry.writeUInt32BE(FILE_MODE, 24);
  id.copy(entry, 40);
  entry.writeUInt16BE(name.length, 60);
  entry.write(name, 62);
  return entry;
}

function indexOf(entries: readonly Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from("DIRC\0\0\0\x02\0\0\0"), Buffer.of(entries.length), ...entries]);
  return Buffer.concat([body, sha1(body)]);
}

/** By relative path: two commits on `main`, a branch `feature`, and changes both staged and not. */
export function sampleRepository(): Files {
  const objects: Files = {};

  function store(type: string, body: Buffer): Buffer {
    const object = Buffer.concat([Buffer.from(`${type} ${body.length}\0`), body]);
    const id = sha1(object);
    objects[`.git/objects/${id.toString("hex", 0, 1)}/${id.toString("hex", 1)}`] = deflateSync(object);
    return id;
  }

  const blobsOf = (files: Record<string, string>): [string, Buffer][] =>
    Object.entries(files).map(([name, text]) => [name, store("blob", Buffer.from(text))]);

  function commit(files: Record<string, string>, message: string, parent?: string): string {
    const rows = blobsOf(files).flatMap(([name, id]) => [
      Buffer.from(`${FILE_MODE.toString(8)} ${name}\0`),
      id,
    ]);
    const lines = [
      `tree ${store("tree", Buffer.concat(rows)).toString("hex")}`,
      ...(parent ? [`parent ${parent}`] : []),
      `author ${SIGNATURE}`,
      `committer ${SIGNATURE}`,
    ];
    return store("commit", Buffer.from(`${lines.join("\n")}\n\n${message}\n`)).toString("hex");
  }

  const first = commit(FIRST, "Start");
  const second = commit(SECOND, "Add a line", first);
  const index = indexOf(blobsOf(STAGED).map(([name, id]) => indexEntry(name, id)));
  return {
    ...WORKING_FILES,
    ...objects,
    ".git/HEAD": "ref: refs/heads/main\n",
    ".git/config": `[core]\n\trepositoryformatversion = 0\n[user]\n\tname = ${AUTHOR.name}\n\temail = ${AUTHOR.email}\n`,
    ".git/index": index,
    ".git/refs/heads/main": `${second}\n`,
    ".git/refs/heads/feature": `${first}\n`,
  };
}
