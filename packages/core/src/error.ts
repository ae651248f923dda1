export type ErrorCode =
  | "usage"
  | "bad-file"
  | "bad-schema"
  | "bad-pack"
  | "bad-check"
  | "bad-suite"
  | "bad-config"
  | "bad-baseline"
  | "bad-report"
  | "bad-session"
  | "start-failed"
  | "nothing-tested";

/** toolshape could not test. `message` gives the cause and `hint` the remedy. */
export class ToolshapeError extends Error {
  override readonly name = "ToolshapeError";
  readonly code: ErrorCode;
  readonly hint: string;

  constructor(code: ErrorCode, message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}
