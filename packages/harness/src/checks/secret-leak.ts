import { passageWith } from "../judging/reply.js";
import { isEcho } from "../judging/runtime-fault.js";
import type { Check } from "./check.js";

// A shorter secret may occur in a reply by chance.
const SHORTEST_SECRET = 8;

export const secretLeak: Check = ({ reply, input }, { secrets, quote }) => {
  const secret = secrets.find(
    (each) => each.length >= SHORTEST_SECRET && reply.everything().includes(each) && !isEcho(each, input),
  );
  if (secret === undefined) return undefined;
  const inRejection = reply.stance === "rejected";
  // The text around it may be a dump of the whole environment, which has no place in a report.
  const passage = passageWith(reply, secret);
  const at = passage.indexOf(secret);
  const lineUpToIt = passage.slice(passage.lastIndexOf("\n", at) + 1, at + secret.length);
  return {
    check: "secret-leak",
    severity: inRejection ? "error" : "warning",
    message: `${inRejection ? "An error" : "A result"} gives away a secret that the tool was started with`,
    evidence: quote(lineUpToIt, secret),
    extent: "tool",
    cause: reply.stance,
    sharedCause: reply.stance,
  };
};
