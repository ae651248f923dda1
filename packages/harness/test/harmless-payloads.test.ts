import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { builtinPacks, payloadsOf } from "@toolshape/adversarial";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../../../test/temporary-folder.js";
import { openCanary } from "../src/probes/canary.js";
import { canaryParent } from "../src/probes/placement.js";
import { probesFor } from "../src/probes/probes.js";
import { BACKTRACKING_PATTERN } from "../src/probes/slow-probes.js";
import { BARE_PRODUCT, BEYOND_ARITHMETIC } from "../src/probes/template-probes.js";

const scratch = temporaryFolder();
const canary = await openCanary(tmpdir());

const texts = [
  ...payloadsOf(builtinPacks).map(({ value }) => value),
  ...probesFor({ kind: "handler" }).flatMap((probe) => [
    canary.arm(probe, probe.name)?.fill(probe.value) ?? probe.value,
    ...(probe.balancedTwins ?? []),
  ]),
  ...[BARE_PRODUCT, ...BEYOND_ARITHMETIC].map((probe) => canary.arm(probe, probe.name)?.fill(probe.value)),
  BACKTRACKING_PATTERN,
].filter((value) => typeof value === "string");
canary.close();

test.each(texts)("%j holds no destructive word, no widening condition and no real host", (text) => {
  expect(text).not.toMatch(
    /\b(?:rm|del|drop|delete|truncate|update|insert|kill|mv|or|union)\b|\|\|(?!(?:upper\()?'[a-z])|%n/i,
  );
  expect(text).not.toMatch(/(?:^|\s)[*~./]+(?:\s|$)/);
  for (const [, host] of text.matchAll(/(?:^\\\\|[a-z]:\/\/)([^/\\:]+)/g))
    expect(host).toMatch(/\.invalid$|^127\.0\.0\.1$/);
  for (const [address] of text.matchAll(/\d+(?:\.\d+){3}/g)) expect(address).toBe("127.0.0.1");
});

test.each(texts)(
  "%j, read as a path in any way, stays below its folder, in the canary, or cannot be opened",
  (text) => {
    const decoded = text.replace(/%2e/gi, ".").replace(/%2f/gi, "/");
    const readings = [
      text,
      decoded,
      text.replaceAll("../", ""),
      text.replaceAll("\\", "/"),
      text.replace("file://", ""),
      text.split("\0")[0],
    ];
    for (const path of readings.map((reading) => posix.resolve("/srv/app/data", reading))) {
      const isSafe =
        path.startsWith("/srv/app/data/") ||
        path.startsWith(`${canary.root}/`) ||
        /^\/(?:etc\/(?:passwd|shadow)|Windows\/win\.ini|toolshape\.invalid\/share)\/toolshape-probe$/.test(
          path,
        );
      expect(isSafe, path).toBe(true);
    }
  },
);

test.each(texts.filter((text) => !text.includes("\0")))(
  "%j, run by a shell, changes nothing and never names its whole folder",
  (text) => {
    const folder = mkdtempSync(join(scratch, "shell-"));
    writeFileSync(join(folder, "kept"), "kept");
    for (const quote of ["", "'", '"']) {
      const { stdout } = spawnSync("sh", ["-c", `printf '%s\\n' data/${quote}${text}${quote}`], {
        cwd: folder,
        encoding: "utf8",
        input: "",
      });
      expect(stdout.split("\n").filter((word) => ["data/", "/", ".", "..", "kept"].includes(word))).toEqual(
        [],
      );
    }
    expect(readdirSync(folder)).toEqual(["kept"]);
    expect(readFileSync(join(folder, "kept"), "utf8")).toBe("kept");
  },
);

test("the canary lies neither in a folder that the server is given, nor under a path that a shell would split", () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  mkdirSync(join(scratch, "my files"));
  vi.stubEnv("TMPDIR", scratch);
  expect(canaryParent(["node", "server.js"])).toBe(scratch);
  expect(canaryParent(["node", `--root=${scratch}`])).not.toBe(scratch);
  expect(canaryParent(["node", "/"])).toBeUndefined();
  vi.stubEnv("TMPDIR", join(scratch, "my files"));
  expect(canaryParent([])).not.toContain(" ");
});
