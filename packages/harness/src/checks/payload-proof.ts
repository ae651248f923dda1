import { parsePointer } from "@toolshape/core";
import { withPart } from "../json-walk.js";
import { passageWith } from "../judging/reply.js";
import { isEcho } from "../judging/runtime-fault.js";
import type { Check, Fault } from "./check.js";

export const payloadProof: Check = ({ testCase, payload, reply, input }, { plain, followUp, quote }) => {
  const proof = payload?.proof;
  if (!payload || proof === undefined || input === undefined) return undefined;
  if (!reply.everything().includes(proof) || isEcho(proof, input)) return undefined;

  // Text that the tool also gives without the payload proves nothing.
  const compare = async (): Promise<Fault | undefined> => {
    const isText = typeof payload.value === "string";
    const control = isText
      ? await followUp(withPart(input, parsePointer(testCase.path), "toolshape-control"))
      : plain?.reply;
    if (control?.everything().includes(proof)) return undefined;
    return {
      check: "payload-proof",
      severity: "error",
      message: `The payload "${payload.name}" took effect${payload.description ? `: ${payload.description}` : ""}`,
      evidence: quote(passageWith(reply, proof), proof),
      extent: "property",
      cause: payload.name,
    };
  };
  return compare();
};
