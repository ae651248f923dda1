import { ToolshapeError } from "@toolshape/core";

// The URL parser has already turned every spelling of an address into its usual one.
const LOOPBACK_HOST = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\]|\[::ffff:7f[\da-f]{2}:[\da-f]{1,4}\])$/;

/** Decided from the text alone, since even a lookup would tell another machine of the run. */
export function isLoopback({ hostname }: URL): boolean {
  return LOOPBACK_HOST.test(hostname);
}

export const ALLOW_REMOTE = "Pass --allow-remote if that server is yours to test.";

/** Why `url` must not be requested, if there is a reason. */
export function objectionTo(url: URL, allowRemote: boolean): string | undefined {
  if (url.protocol !== "http:" && url.protocol !== "https:") return `${url.protocol} is not http: or https:`;
  return allowRemote || isLoopback(url)
    ? undefined
    : `${url.host} is not a loopback host, which needs --allow-remote`;
}

/** Parses the URL of a server that may be tested. */
export function permittedUrl(text: string, allowRemote: boolean): URL {
  if (!/^\s*https?:\/\//i.test(text) || !URL.canParse(text)) {
    // The text is not repeated, since secrets cannot be found in what does not parse.
    const hint = "Give it in full, such as http://127.0.0.1:3000/mcp.";
    throw new ToolshapeError("usage", "The server's URL is not a valid http or https URL.", hint);
  }
  const url = new URL(text);
  const objection = objectionTo(url, allowRemote);
  if (objection) throw new ToolshapeError("usage", `${objection}.`, ALLOW_REMOTE);
  return url;
}
