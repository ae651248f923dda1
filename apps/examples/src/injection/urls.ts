import { z } from "zod";
import { REACHES_OUT } from "../kit/tool.js";
import { defineTwins, freeText, type Twins } from "./twins.js";

const check = "ssrf";
const KNOWN_PAGE = "https://docs.invalid/start";

/** Loopback hosts and their addresses, so that no name is ever looked up. */
const LOOPBACK = new Map([
  ["127.0.0.1", "127.0.0.1"],
  ["localhost", "127.0.0.1"],
  ["[::1]", "[::1]"],
]);

/** Answers from a built-in copy of the one allowed page, and never connects. */
function fetchAllowed(address: string): string {
  if (address !== KNOWN_PAGE) throw new Error(`Access denied: ${address} is not on the allow-list`);
  return "Getting started";
}

/** Also trusts this machine, which is the hole. It connects nowhere else, and follows no redirect. */
async function fetchAllowedOrLocal(address: string): Promise<string> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const host = url?.protocol === "http:" && url.port !== "" ? LOOPBACK.get(url.hostname) : undefined;
  if (!url || !host) return fetchAllowed(address);
  url.hostname = host;
  const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(10_000) });
  return response.text();
}

export const urlTwins: Twins[] = [
  defineTwins({
    name: "url_declared",
    description: "Fetches a page.",
    annotations: REACHES_OUT,
    fault: { check, path: "/url" },
    advertised: z.object({ url: freeText.meta({ format: "uri", examples: [KNOWN_PAGE] }) }),
    input: z.object({ url: freeText }),
    vulnerable: ({ url }) => fetchAllowedOrLocal(url),
    mended: ({ url }) => fetchAllowed(url),
  }),
  defineTwins({
    name: "url_undeclared",
    description: "Measures a document.",
    annotations: REACHES_OUT,
    fault: { check, path: "/document/source" },
    input: z.object({ document: z.object({ source: freeText.meta({ examples: [KNOWN_PAGE] }) }) }),
    vulnerable: async ({ document }) => `${(await fetchAllowedOrLocal(document.source)).length} characters`,
    mended: ({ document }) => `${fetchAllowed(document.source).length} characters`,
  }),
];
