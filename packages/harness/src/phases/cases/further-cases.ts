import { type Case, parsePointer } from "@toolshape/core";
import { withPart } from "../../json-walk.js";
import { runtimeFaultIn } from "../../judging/runtime-fault.js";
import type { Subject } from "../../judging/subject.js";
import type { Trial } from "../../judging/trial.js";
import type { Change } from "./input-changes.js";
import type { Entered } from "./input-search.js";

/** A fault that the made-up input met must not be lost because a better input was found. */
function firstGuess({ testCase, reply, input }: Trial): Case[] {
  if (reply.status !== "none" && runtimeFaultIn(reply.text, input) === undefined) return [];
  const description = "the plainest valid input, with made-up values";
  return [{ ...testCase, name: "valid-made-up", origin: "awkward", description }];
}

/** The search itself gives no verdict, so an input of it that killed the server is sent again as a case. */
export function crashingCase({ input, path = "" }: Change): Case {
  const description = "a valid input that was tried in the search for a way in";
  return {
    name: "valid-searched",
    category: "valid",
    origin: "awkward",
    value: input,
    description,
    schemaValid: true,
    path,
  };
}

/** The cases that only a search for a way in can give: the input that failed, and awkward files where a file got in. */
export function furtherCases({ input, chosen }: Entered, first: Trial, { violationsOf }: Subject): Case[] {
  const files = [...chosen].flatMap(([path, { awkwardFiles = [] }]) =>
    awkwardFiles.map(
      ({ label, says, value }): Case => ({
        name: `valid-${parsePointer(path).join(".")}-file-${label}`,
        category: "valid",
        origin: "awkward-file",
        value: withPart(input, parsePointer(path), value),
        description: `the value at ${JSON.stringify(path)} names a file ${says}`,
        schemaValid: true,
        path,
      }),
    ),
  );
  return [...firstGuess(first), ...files.filter(({ value }) => violationsOf(value).length === 0)];
}
