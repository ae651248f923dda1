import { MASK } from "@toolshape/core";
import { decompress } from "./compression.js";
import { isMasked, type Masking, maskBytes, maskContent } from "./mask-content.js";
import { pairsOf, type RecordedRequest, toBody } from "./recorded-call.js";
import { isSecretCookie, looksGenerated } from "./secret-fields.js";
import type { SentRequest } from "./sent-request.js";

const STEADY_BOUNDARY = "--toolshape-boundary";

/** Masks each part, and puts a steady boundary in place of the random one. */
function maskMultipart(bytes: Buffer, boundary: string, masking: Masking): Buffer {
  const maskPart = (part: string): string => {
    const [, head, content] = /^(.*?\r\n\r\n)(.*)\r\n$/s.exec(part) ?? [];
    if (head === undefined || content === undefined) return part;
    const isSecret = isMasked(/\bname="([^"]*)"/.exec(head)?.[1] ?? "", content, masking);
    return `${head}${isSecret ? MASK : maskBytes(Buffer.from(content, "latin1"), masking).toString("latin1")}\r\n`;
  };
  return Buffer.from(
    bytes.toString("latin1").split(`--${boundary}`).map(maskPart).join(STEADY_BOUNDARY),
    "latin1",
  );
}

function maskOnce({ method, url, headers, base64 }: SentRequest, masking: Masking): RecordedRequest {
  const sent = Buffer.from(base64, "base64");
  const bytes = decompress(sent, headers) ?? sent;
  const boundary = /^multipart\/.*\bboundary="?([^";]+)/i.exec(String(headers["content-type"]))?.[1];
  const body = toBody(boundary ? maskMultipart(bytes, boundary, masking) : maskBytes(bytes, masking));
  return { method, url: maskContent(url, masking), ...(body ? { body } : {}) };
}

/** The credentials in a header's value: a token without its scheme, a Basic password, each cookie. */
function credentialsIn(name: string, value: string): string[] {
  if (name === "cookie")
    return value
      .split(/;\s*/)
      .map((cookie) => cookie.replace(/^[^=]*=/, ""))
      .filter(isSecretCookie);
  const token = value.replace(/^\w+ +/, "");
  if (!/^Basic /i.test(value)) return [token];
  const [user = "", ...rest] = Buffer.from(token, "base64").toString().split(":");
  return [token, rest.join(":") || user];
}

/**
 * What a request is stored as and matched on, and the secrets that it carried, which a response may echo.
 * Headers are left out: they are not matched, and are where most secrets travel.
 */
export function maskRequest(
  request: SentRequest,
  secrets: readonly string[],
): { request: RecordedRequest; carried: string[] } {
  const masking: Masking = { place: "request", known: [...secrets, ...request.secrets], found: new Set() };
  const inHeaders = pairsOf(request.headers)
    .filter(([name, value]) => isMasked(name, value, masking))
    .flatMap(([name, value]) => credentialsIn(name, value));
  const known = [...masking.known, ...inHeaders.filter(looksGenerated)];
  const masked = maskOnce(request, { ...masking, known });
  return { request: masked, carried: [...inHeaders, ...masking.found].filter((value) => value.length >= 8) };
}
