import type { Finding, FindingStep } from "@toolshape/core";
import type { Room } from "./problem.js";
import { shorten, shortJson } from "./shorten.js";

const LONGEST_NAME = 200;

/** A report holds only an excerpt of a reply, so its length is not worth telling. */
function startOf(reply: string, most: number): string {
  const characters = [...reply.replace(/\s+/g, " ")];
  return characters.length > most ? `${characters.slice(0, most).join("")}…` : characters.join("");
}

function callLines({ toolName, input, reply }: FindingStep, { characters }: Room): string[] {
  return [
    `${shorten(toolName, LONGEST_NAME)} ${shortJson(input, characters)}`,
    ...(reply === undefined ? [] : [`→ ${startOf(reply, characters / 2) || "(an empty reply)"}`]),
  ];
}

function stepLines(step: FindingStep | FindingStep[], room: Room): string[] {
  const calls = [step].flat();
  return [
    ...(calls.some(({ afterRestart }) => afterRestart) ? ["after a restart:"] : []),
    ...(Array.isArray(step) ? ["at once:"] : []),
    ...calls.flatMap((call) => callLines(call, room)),
  ];
}

/** A finding's steps, numbered, each with what came back. */
export function storyText({ steps = [] }: Pick<Finding, "steps">, room: Room): string {
  const told = steps.map((step, index) => {
    const number = `${index + 1}. `;
    return stepLines(step, room)
      .map((line, at) => (at === 0 ? number : " ".repeat(number.length)) + line)
      .join("\n");
  });
  // The end of a story is what it is about.
  const skipped = told.length - room.lines;
  return (skipped > 0 ? [`… ${skipped} earlier step(s)`, ...told.slice(skipped)] : told).join("\n");
}
