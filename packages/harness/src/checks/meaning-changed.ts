import { type Json, valueAt } from "@toolshape/core";
import type { Reply } from "../judging/reply.js";
import { repaired, type Slip } from "../judging/slip.js";
import type { Check, Raised } from "./check.js";

// Enough that a tool which answers at random does not pass for stable by luck.
const STABLE_ROUNDS = 6;

/** An echo of `"5"` and of `5` must read the same, so quotes and layout do not count. */
function gistOf(reply: Reply): string {
  return (reply.everything().match(/-?\d+(?:\.\d+)?|\p{L}+/gu) ?? [])
    .map((word) => (/\d/.test(word) ? String(Number(word)) : word.toLowerCase()))
    .join(" ");
}

const withoutBooleans = (gist: string): string => gist.replace(/\b(?:true|false)\b/g, "");
const withoutNumbers = (gist: string): string => gist.replace(/-?[\d.]+/g, "");

/** A boolean may act as its opposite, and anything else as if it had been left out. */
function rivalOf(slip: Slip): Json | undefined {
  return typeof slip.meant === "boolean" ? !slip.meant : undefined;
}

function misreading(slip: Slip, sent: string, meant: string, rival: string): string | undefined {
  if (typeof slip.meant === "boolean") {
    const onlyEchoDiffers =
      withoutBooleans(sent) === withoutBooleans(rival) && withoutBooleans(meant) !== withoutBooleans(rival);
    return sent === rival || onlyEchoDiffers ? `acts as ${!slip.meant}` : undefined;
  }
  if (sent === rival) return "is silently ignored";
  return withoutNumbers(sent) === withoutNumbers(meant)
    ? `gives another result than ${JSON.stringify(slip.meant)}`
    : undefined;
}

export const meaningChanged: Check = {
  name: "meaning-changed",
  description: "A value of the wrong type acted as a different value",
  remedy: "Refuse the string, or parse it.",
  severity: "error",
  extent: "property",
  // Each smaller input would need all the controls again.
  shrinking: () => undefined,

  onCall({ acceptance, input, reply, unflaggedFailure, testCase }, { control, quote }) {
    if (acceptance?.kind !== "slip" || input === undefined || testCase.tag || unflaggedFailure)
      return undefined;
    const { slip } = acceptance;
    const sentValue = valueAt(input, slip.path);
    if (typeof sentValue !== "string" || slip.meant === undefined || slip.meant === null) return undefined;

    const compare = async (): Promise<Raised | undefined> => {
      const meantInput = repaired(input, slip);
      const meantReply = await control(meantInput);
      const [sent, meant] = [gistOf(reply), gistOf(meantReply)];
      if (meantReply.status !== "accepted" || sent === meant) return undefined;
      const rival = gistOf(await control(repaired(input, { ...slip, meant: rivalOf(slip) })));
      const effect = misreading(slip, sent, meant, rival);
      if (effect === undefined) return undefined;
      for (let round = 0; round < STABLE_ROUNDS; round++) {
        if (gistOf(await control(meantInput)) !== meant || gistOf(await control(input)) !== sent)
          return undefined;
      }
      const [sentText, meantText] = [quote(JSON.stringify(sentValue)), quote(JSON.stringify(slip.meant))];
      return {
        message: `The string ${sentText} is accepted and ${quote(effect)}`,
        evidence: `${sentText} gives: ${quote(reply.text)}\n${meantText} gives: ${quote(meantReply.text)}`,
        path: slip.path,
      };
    };
    return compare();
  },
};
