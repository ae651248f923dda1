import { MASK } from "@toolshape/core";
import { isMasked, type Masking, maskBytes, maskContent } from "./mask-content.js";
import { pairsOf, type RecordedResponse, type ResponseHead, toBody, toHeaderMap } from "./recorded-call.js";
import { isSecretCookie } from "./secret-fields.js";

// These describe one connection, not the answer.
const NOT_KEPT = new Set(["connection", "keep-alive", "transfer-encoding"]);

function maskHeader(name: string, value: string, masking: Masking): string {
  if (name === "set-cookie") {
    // The name and the attributes stay, so that a cookie jar still works.
    const cookie = /=([^;]*)/.exec(value)?.[1] ?? "";
    if (isSecretCookie(cookie)) masking.found.add(cookie);
    return cookie === "" ? value : value.replace(`=${cookie}`, `=${MASK}`);
  }
  return isMasked(name, value, masking) ? MASK : maskContent(value, masking);
}

export function maskResponse(head: ResponseHead, bytes: Buffer, masking: Masking): RecordedResponse {
  const { status, statusText, redirectedTo } = head;
  const headers = pairsOf(head.headers)
    .filter(([name]) => !NOT_KEPT.has(name))
    .map(([name, value]): [string, string] => [name, maskHeader(name, value, masking)]);
  return {
    status,
    statusText: statusText && maskContent(statusText, masking),
    redirectedTo: redirectedTo && maskContent(redirectedTo, { ...masking, place: "request" }),
    headers: toHeaderMap(headers),
    body: toBody(maskBytes(bytes, masking)),
  };
}
