import { parsePointer } from "@toolshape/core";
import { withPart } from "../json-walk.js";
import { passageWith } from "../judging/reply.js";
import { isEcho } from "../judging/runtime-fault.js";
import type { Check, Raised } from "./check.js";

export const payloadProof: Check = {
  name: "payload-proof",
  description: "A custom payload took effect",
  remedy: "Treat the value as data. The payload's pack may say more.",
  severity: "error",
  extent: "property",

  onCall({ testCase, payload, reply, input }, { plain, control, quote }) {
    const proof = payload?.proof;
    if (!payload || proof === undefined || input === undefined) return undefined;
    if (!reply.everything().includes(proof) || isEcho(proof, input)) return undefined;

    // Text that the tool also gives without the payload proves nothing.
    const compare = async (): Promise<Raised | undefined> => {
      const isText = typeof payload.value === "string";
      const without = isText
        ? await control(withPart(input, parsePointer(testCase.path), "toolshape-control"))
        : plain?.reply;
      if (without?.everything().includes(proof)) return undefined;
      return {
        message: `The payload "${payload.name}" took effect${payload.description ? `: ${payload.description}` : ""}`,
        evidence: quote(passageWith(reply, proof), proof),
        cause: payload.name,
      };
    };
    return compare();
  },
};
