// Tells by controls whether a reply without `isError` is a refusal, in whatever language it is written.

import { type Case, type Json, parsePointer } from "@toolshape/core";
import { failureTextIn } from "../judging/failure-text.js";
import { isRejection, textOf } from "../judging/reply.js";
import { frameOf, hasSentence, mentions, type Sample, sayTheSame } from "../judging/reply-shape.js";
import { pathOf } from "../judging/slip.js";
import type { Subject } from "../judging/subject.js";
import type { Controls } from "../planning/controls.js";
import { type ServerRefusals, UNKNOWN_TOOL } from "./server-refusals.js";

export interface UnflaggedRefusals {
  /** The text of a refusal that its words, or the frames learnt so far, give away. Makes no call. */
  knownIn(sample: Sample): string | undefined;
  /** Whether the reply to a schema-invalid case is a refusal of that input, as no valid input gets. */
  refusesInvalid(testCase: Case, sample: Sample, plain: Sample): Promise<boolean>;
  /** Sends invalid inputs to learn the frame of the tool's refusals, by which those of valid inputs are then known. */
  calibrate(plain: Sample): Promise<void>;
}

const isUnflagged = ({ outcome }: Sample): boolean => outcome.kind === "returned" && !isRejection(outcome);

export function createUnflaggedRefusals(
  subject: Subject,
  controls: Controls,
  server: ServerRefusals,
  send: (input: Json) => Promise<Sample>,
): UnflaggedRefusals {
  const samples = new Map<Case, Promise<Sample>>();

  async function sampleOf(control: Case): Promise<Sample> {
    const sample = samples.get(control) ?? send(control.value);
    samples.set(control, sample);
    return sample;
  }

  function brokenPathIn({ input = {} }: Sample): string {
    const [violation] = subject.violationsOf(input);
    return violation ? pathOf(violation) : "";
  }

  function knownIn(sample: Sample): string | undefined {
    const inWords = failureTextIn(sample.outcome, sample.input, subject);
    return inWords ?? (isUnflagged(sample) && server.fits(sample) ? textOf(sample.outcome) : undefined);
  }

  /** Replies to valid values at the place that `sample` breaks, unless one of them says what it does. */
  async function contrastsTo(sample: Sample, plain: Sample): Promise<Sample[] | undefined> {
    const valid = [plain];
    if (!isUnflagged(sample) || !hasSentence(sample) || sayTheSame(sample, plain)) return undefined;
    for (const control of controls.validAt(brokenPathIn(sample))) {
      const reply = await sampleOf(control);
      // "Nothing matches" is also what a valid value gets, so the tool has merely used the wrong one.
      if (sayTheSame(sample, reply)) return undefined;
      valid.push(reply);
    }
    return valid;
  }

  /** The refusal that gives the evidence: the case's own, if it names the property, or another invalid input's. */
  async function evidenceFor({ name }: Case, sample: Sample, plain: Sample): Promise<Sample | undefined> {
    const valid = await contrastsTo(sample, plain);
    if (!valid) return undefined;
    const property = parsePointer(brokenPathIn(sample)).findLast((segment) => !/^\d+$/.test(segment));
    if (property && mentions(sample, property) && !valid.some((each) => mentions(each, property)))
      return sample;
    const control = controls.invalid.find((each) => each.name !== name);
    const other = control && (await sampleOf(control));
    if (!other || !(await contrastsTo(other, plain))) return undefined;
    return sayTheSame(sample, other) || frameOf([sample, other], plain) ? other : undefined;
  }

  /** A tool that does not exist can only be refused. Unless the reply names it, the server may not have looked at the name. */
  async function learnFromUnknownTool(sample: Sample, plain: Sample): Promise<void> {
    const unknown = { input: UNKNOWN_TOOL, outcome: await server.ofUnknownTool() };
    if (!isUnflagged(unknown) || !textOf(unknown.outcome).includes(UNKNOWN_TOOL)) return;
    const frame = frameOf([unknown, sample], plain) ?? frameOf([unknown]);
    if (frame) server.learn(frame);
  }

  return {
    knownIn,
    refusesInvalid: async (testCase, sample, plain) =>
      (await evidenceFor(testCase, sample, plain)) !== undefined,
    async calibrate(plain) {
      const [control] = controls.invalid;
      const sample = control && (await sampleOf(control));
      if (!control || !sample || !isUnflagged(sample) || !hasSentence(sample) || knownIn(sample)) return;
      const evidence = await evidenceFor(control, sample, plain);
      const frame = evidence && frameOf([sample, evidence], plain);
      if (frame) server.learn(frame);
      else if (subject.kind === "server" && frameOf([sample])) await learnFromUnknownTool(sample, plain);
    },
  };
}
