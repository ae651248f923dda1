import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { describe, expect, onTestFinished } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { folderWith, launchIn, run, test } from "./sandboxes.js";

const ORDINARY = { uid: 54_321, gid: 54_321 };
const USERS = [["this user", {}], ...(process.getuid?.() === 0 ? [["an ordinary user", ORDINARY]] : [])];

const ENTRIES = ["index", "sandbox-keeper.entry"].map((name) =>
  fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url)),
);

const DRIVER = `
  import { spawn } from "node:child_process";
  import { once } from "node:events";
  import { text } from "node:stream/consumers";
  import { openSandbox } from "./index.js";
  const options = JSON.parse(await text(process.stdin));
  const sandbox = await openSandbox(options);
  const { command, args, cwd, env } = sandbox.wrap(options.launch);
  const child = spawn(command, args, { cwd, env });
  const [out, err] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  const changes = await sandbox.changes();
  await sandbox.reset();
  await sandbox.close();
  console.log(JSON.stringify({ out: out.trim(), err, changes }));`;

/** Prints what comes back from each address that it is given, or the error's code. */
const CONNECT = `(async () => {
  for (const address of JSON.parse(process.argv[1]))
    console.log(await require("node:stream/consumers").text(require("node:net").connect(address).end("hello")).catch(({ code }) => code));
})()`;

async function listening(address) {
  const heard = [];
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    heard.push(socket);
    socket.resume().on("end", () => socket.end("answered"));
  });
  await once(server.listen(address), "listening");
  onTestFinished(() => void server.close());
  return { heard, port: server.address().port };
}

/** Mounts that hide all in the temporary folder but what holds `needed`, since other tests' folders come and go there. */
function quietTemporaryFolder(needed: string[]): string[] {
  const names = needed.map((path) => relative(tmpdir(), path).split("/")[0]).filter((name) => name !== "..");
  const kept = [...new Set(names)].map((name) => join(tmpdir(), name));
  return ["--tmpfs", tmpdir(), ...kept.flatMap((path) => ["--bind-try", path, path])];
}

slowAfterFirst(describe).each(USERS)("as %s", (_, user) => {
  /** A folder with its own copy of the package and of Node, which another user could not reach where they are. */
  function installed(files = {}) {
    const top = folderWith({
      "outside/": "",
      "driver.mjs": DRIVER,
      "package.json": '{ "type": "module" }',
      ...files,
    });
    buildSync({ entryPoints: ENTRIES, outdir: top, bundle: true, platform: "node", format: "esm" });
    // Another user cannot reach a Node in this one's home. Elsewhere it stays, since it may need the libraries beside it.
    const node = user.uid && process.execPath.startsWith(homedir()) ? join(top, "node") : process.execPath;
    if (node !== process.execPath) cpSync(process.execPath, node);

    /** `mounts` are made around toolshape itself. There, `outside` is also /srv: a folder that is not writable. */
    async function sandboxed(options, mounts = []) {
      if (user.uid) execFileSync("chown", ["-R", `${user.uid}:${user.gid}`, top]);
      const around = ["--dev-bind", "/", "/", "--bind", join(top, "outside"), "/srv", ...mounts];
      const driver = launchIn(top, "bwrap", ...around, node, join(top, "driver.mjs"));
      const { out, err } = await run(driver, JSON.stringify(options), user);
      expect(err).toBe("");
      return JSON.parse(out);
    }
    return { top, node, sandboxed };
  }

  test("writes by Node, a shell and Python succeed, and stay inside", async () => {
    const { top, node, sandboxed } = installed({ "work/kept": "original", "temp/seen": "as it is" });
    const script = `
      "${node}" -e 'fs.writeFileSync("kept", "node ")'
      echo shell > ~/by-shell
      python3 -c 'import tempfile; open(tempfile.gettempdir() + "/by-python", "w").write("python ")'
      cat kept $TMPDIR/by-python $TMPDIR/seen`;
    expect(await sandboxed({ launch: launchIn(top, "sh", "-ec", script) })).toEqual({
      out: "node python as it is",
      err: "",
      changes: [
        { kind: "created", path: join(top, "home/by-shell") },
        { kind: "created", path: join(top, "temp/by-python") },
        { kind: "changed", path: join(top, "work/kept") },
      ],
    });
    expect(readFileSync(join(top, "work/kept"), "utf8")).toBe("original");
    expect([readdirSync(join(top, "home")), readdirSync(join(top, "temp"))]).toEqual([[], ["seen"]]);
  });

  test("other folders can be read and not written", async () => {
    const { top, sandboxed } = installed({ "outside/file": "original" });
    const { out, err } = await sandboxed({
      launch: launchIn(top, "sh", "-c", "cat /srv/file; echo new > /srv/file"),
    });
    expect([out, readFileSync(join(top, "outside/file"), "utf8")]).toEqual(["original", "original"]);
    expect(err).toContain("Read-only file system");
  });

  test("no port or Unix socket outside is reached, but the chosen port and the shared folder's", async () => {
    const { top, node, sandboxed } = installed({ "shared/": "" });
    const [closed, open] = [
      await listening({ host: "127.0.0.1", port: 0 }),
      await listening({ host: "127.0.0.1", port: 0 }),
    ];
    const paths = [join(top, "work/socket"), join(top, "outside/socket"), `\0${top}`];
    const sockets = await Promise.all(paths.map((path) => listening({ path })));
    await listening({ path: join(top, "shared/socket") });
    const addresses = [
      ...[paths[0], "/srv/socket", paths[2], join(top, "shared/socket")].map((path) => ({ path })),
      ...[closed, open].map(({ port }) => ({ host: "127.0.0.1", port })),
    ];
    const launch = launchIn(top, node, "-e", CONNECT, JSON.stringify(addresses));
    const { out } = await sandboxed({ launch, ports: [open.port], shared: [join(top, "shared")] });
    expect(out.split("\n")).toEqual([
      "ECONNREFUSED",
      "ECONNREFUSED",
      "ECONNREFUSED",
      "answered",
      "ECONNREFUSED",
      "answered",
    ]);
    expect([closed, ...sockets].flatMap(({ heard }) => heard)).toEqual([]);
  });

  test("there is no network but loopback, and no process from outside", async () => {
    const { top, node, sandboxed } = installed();
    const script = `console.log(Object.keys(os.networkInterfaces()).join(), fs.readdirSync("/proc").filter(Number).join())`;
    expect((await sandboxed({ launch: launchIn(top, node, "-e", script) })).out).toBe("lo 1,2");
  });

  test("a server's own processes reach each other by loopback and Unix sockets", async () => {
    const { top, node, sandboxed } = installed();
    const addresses = [{ path: join(top, "temp/own") }, { path: "\0own" }, { host: "127.0.0.1", port: 4000 }];
    const script = `
      for (const address of JSON.parse(process.argv[1])) net.createServer((socket) => socket.resume().end("own")).listen(address);
      child_process.spawn(process.execPath, ["-e", process.argv[2], process.argv[1]], { stdio: "inherit" }).on("exit", process.exit)`;
    const { out } = await sandboxed({
      launch: launchIn(top, node, "-e", script, JSON.stringify(addresses), CONNECT),
    });
    expect(out).toBe("own\nown\nown");
  });

  test("a folder that holds a mount point is writable throughout", async () => {
    const { top, node, sandboxed } = installed({
      "work/a": "a",
      "work/b": "b",
      "work/sub/c": "c",
      "work/a disk/": "",
      "disk/d": "d",
    });
    const script = `cat a sub/c "a disk/d"; echo >> a; rm b; touch new sub/new "a disk/new"`;
    const mounts = [
      ...quietTemporaryFolder([top, node, ...process.env.PATH.split(":")]),
      "--bind",
      join(top, "disk"),
      join(top, "work/a disk"),
    ];
    const { out, err, changes } = await sandboxed({ launch: launchIn(top, "sh", "-ec", script) }, mounts);
    expect([out, err]).toEqual(["acd", ""]);
    expect(changes.map(({ kind, path }) => `${kind} ${path.slice(top.length)}`)).toEqual([
      "changed /work/a",
      "created /work/a disk/new",
      "removed /work/b",
      "created /work/new",
      "created /work/sub/new",
    ]);
    expect([readdirSync(join(top, "work")), readdirSync(join(top, "disk"))]).toEqual([
      ["a", "a disk", "b", "sub"],
      ["d"],
    ]);
  });

  test("a working folder of / is writable", async () => {
    const { top, sandboxed } = installed();
    const launch = { ...launchIn(top, "sh", "-ec", "test -w .; pwd; touch srv/new"), cwd: "/" };
    expect(await sandboxed({ launch })).toEqual({
      out: "/",
      err: "",
      changes: [{ kind: "created", path: "/srv/new" }],
    });
    expect(readdirSync(join(top, "outside"))).toEqual([]);
  });

  test("files that the server has locked are still listed and reset", async () => {
    const { top, sandboxed } = installed();
    const { changes } = await sandboxed({
      launch: launchIn(top, "sh", "-ec", "mkdir a; touch a/b; chmod 0 a/b a"),
    });
    expect(changes.map(({ path }) => path)).toEqual([join(top, "work/a"), join(top, "work/a/b")]);
  });
});
