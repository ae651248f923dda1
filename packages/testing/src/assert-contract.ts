import { ToolshapeError } from "@toolshape/core";
import { type TestOptions, testTarget } from "@toolshape/harness";
import { formatText } from "@toolshape/reporters";
import { type Tested, targetOf } from "./target-of.js";

type Report = Awaited<ReturnType<typeof testTarget>>;

export interface ContractOptions extends TestOptions {
  /** Variables to pass to a module or a command, from which those that look secret are withheld. Default: none. */
  env?: Record<string, string>;
}

/** A run has failed or is inconclusive. The message is the report as the terminal shows it. */
export class ContractError extends Error {
  override readonly name = "ContractError";
  readonly #report: Report;

  constructor(report: Report) {
    super(["", formatText(report), ...(report.writeErrors ?? [])].join("\n"));
    this.#report = report;
  }

  /** A getter, since test runners print an error's own fields, and this has every case. */
  get report(): Report {
    return this.#report;
  }
}

/**
 * Does what `toolshape run` does, and rejects wherever that would not exit 0: with a ContractError, or with a
 * ToolshapeError if nothing could be tested. With `schema` among the options, a module is taken for a handler.
 */
export async function assertContract(
  tested: Tested,
  { env, ...options }: ContractOptions = {},
): Promise<Report> {
  try {
    const report = await testTarget(targetOf(tested, options.schema !== undefined, env), options);
    if (report.gate.failed) throw new ContractError(report);
    return report;
  } catch (error) {
    // A test runner shows the message, and may leave the remedy out.
    if (!(error instanceof ToolshapeError)) throw error;
    throw new ToolshapeError(error.code, `${error.message}\n${error.hint}`, error.hint);
  }
}
