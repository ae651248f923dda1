import { isTurnedAway, type Trial } from "../../judging/trial.js";
import { LOOKUP } from "../../wording/refusals.js";

/** Notices a tool that fails in the same words whatever it is sent, as one without its key or its database does. */
export interface SameFailure {
  observe(trial: Trial): void;
  /** The failure, once enough inputs that the schema allows have met it and none has met anything else. */
  text(): string | undefined;
  /** Whether invalid inputs meet it too, so that no validator comes before it. */
  meetsInvalidInput(): boolean;
}

// After this many valid inputs with one and the same failure, more of them would show nothing new.
const FEWEST_ALIKE = 20;

export function watchForSameFailure(): SameFailure {
  const ofValid = new Set<string | undefined>();
  const ofInvalid = new Set<string | undefined>();
  let count = 0;

  function text(): string | undefined {
    if (count < FEWEST_ALIKE || ofValid.size > 1) return undefined;
    const [only] = ofValid;
    // After "no such file", the next value may well name one.
    return only === undefined || LOOKUP.test(only) ? undefined : only;
  }

  return {
    observe(trial) {
      if (ofValid.size > 1) return;
      const failure = isTurnedAway(trial) ? trial.reply.text : undefined;
      if (trial.testCase.schemaValid) count++;
      // One input that gets in, even an invalid one, shows that the tool can work.
      (trial.testCase.schemaValid || failure === undefined ? ofValid : ofInvalid).add(failure);
    },
    text,
    meetsInvalidInput: () => ofInvalid.size === 1 && ofInvalid.has(text()),
  };
}
