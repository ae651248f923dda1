import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { formatHtml } from "../src/index.js";
import { hasChromium, launchChromium } from "./chromium.js";
import { HOSTILE_PIECES, UNPRINTABLE } from "./hostile-text.js";
import { failedSuite, faultyServer, largeReport, reportsSaying } from "./reports.js";

describe.skipIf(!hasChromium)("the HTML report in Chromium", () => {
  let browser: Browser;
  let folder: string;
  let page: Page;
  let mishaps: string[];

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "toolshape-html-"));
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });
  afterEach(async () => {
    await page.close();
    expect(mishaps).toEqual([]);
  });

  /** Any script error, policy violation or request other than for the file itself fails the test. */
  async function open(html, options = {}) {
    const file = join(folder, "report.html");
    const url = pathToFileURL(file).href;
    writeFileSync(file, html);
    mishaps = [];
    page = await browser.newPage({ offline: true, ...options });
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => mishaps.push(error.message));
    page.on("console", (message) => mishaps.push(message.text()));
    page.on("request", (request) => request.url() === url || mishaps.push(request.url()));
    await page.goto(url);
  }
  const texts = (selector) => page.locator(selector).allTextContents();
  const shownChecks = () => texts("#findings h3 [title]");
  const shownCases = () => texts("#cases .name");

  test("shows the verdict, the chart, findings, reach and both comparisons", async () => {
    await open(formatHtml(faultyServer));
    expect(await page.innerText(".verdict")).toMatch(/^FAIL 1 case/);
    expect(await page.getByRole("img", { name: "1 safe-reject, 1 success, 1 crash" }).isVisible()).toBe(true);
    expect(await page.innerText("#tools")).toMatch(/get_note\s+1\s+0\s+0\/4\s+1\/2/);
    expect(await page.innerText("#findings")).toMatch(/exit code 7.*"branch":"constructor"/s);
    expect(await page.innerText("#baseline")).toContain("safe-reject -> crash");
    expect(await page.innerText("#determinism")).toMatch(/timestamp.*03:04:05Z.*03:04:06Z/s);
    expect(await page.innerText("#omissions")).toMatch(/drop_notes.*\/id minLength/s);
  });

  test("filters by severity, outcome and words", async () => {
    await open(formatHtml(faultyServer));
    await page.selectOption("#severity", "error");
    await page.selectOption("#outcome", "safe-reject");
    expect(await shownChecks()).toEqual(["crash", "internal-error"]);
    expect(await shownCases()).toEqual(["boundary-branch-constructor", "wrong-type-text"]);
    await page.fill("#search", "FUNCTION push");
    expect(await shownChecks()).toEqual(["internal-error"]);
    expect(await texts("#cases-count")).toEqual(["1–1 of 1 (4 in all)"]);
  });

  test("works from the keyboard", { tags: "slow" }, async () => {
    await open(formatHtml(faultyServer));
    await page.locator("nav a").last().focus();
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    expect(await shownChecks()).toEqual(["never-accepted"]);
    await page.keyboard.press("Tab");
    await page.keyboard.type("no such words");
    expect(await shownCases()).toEqual([]);
  });

  test("follows the light or dark setting, and fits a phone", async () => {
    await open(formatHtml(faultyServer), { viewport: { width: 380, height: 700 } });
    const brightness = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    expect(await brightness()).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await brightness()).toBeLessThan(50);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(380);
  });

  test("keeps a small document at 20,000 cases, and reaches every one", { tags: "slow" }, async () => {
    await open(formatHtml(largeReport(20_000, 1000)));
    expect(await page.locator("*").count()).toBeLessThan(3000);
    await page.click("#cases-next");
    expect((await shownCases())[0]).toBe("case-50");
    await page.fill("#search", "case-19999");
    expect(await shownCases()).toEqual(["case-19999"]);
  });

  test("shows a suite", async () => {
    await open(formatHtml(failedSuite));
    expect(await page.innerText("#findings")).toMatch(/Lima.*\/temperature.*"warm".*cache is cold/s);
    expect(await shownCases()).toEqual(["Oslo", "Lima", "Pune", "Kobe"]);
  });

  test.each([0, 1, 2])("keeps hostile text as text: report %i", async (index) => {
    await open(formatHtml(reportsSaying(HOSTILE_PIECES.join(""))[index]));
    expect(
      await page.evaluate(() => [globalThis.pwned, document.scripts.length, document.images.length]),
    ).toEqual([undefined, 2, 0]);
    expect(await page.innerText("h1")).toContain(HOSTILE_PIECES.slice(0, 5).join(""));
    expect(await page.innerText("body")).not.toMatch(UNPRINTABLE);
    await page.locator("#tools button").click();
    expect(await page.inputValue("#tool")).not.toBe("");
    expect(await shownCases()).not.toEqual([]);
  });

  test("has a script that survives bundling and minifying", { tags: "slow" }, async () => {
    const outfile = join(folder, "bundle.mjs");
    const entry = fileURLToPath(new URL("../src/index.ts", import.meta.url));
    await build({
      entryPoints: [entry],
      outfile,
      bundle: true,
      minify: true,
      format: "esm",
      target: "node20.19",
    });
    const bundled = await import(pathToFileURL(outfile).href);
    await open(bundled.formatHtml(faultyServer));
    expect(await shownCases()).toHaveLength(4);
  });
});
