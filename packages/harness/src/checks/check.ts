import type {
  CheckInfo,
  CheckName,
  Finding,
  Json,
  Outcome,
  Reach,
  ServerInfo,
  Severity,
  Site,
} from "@toolshape/core";
import type { SchemaNote } from "@toolshape/generator";
import type { Instrument } from "@toolshape/instrument";
import type { Problem } from "@toolshape/lint";
import type { Sighting } from "../findings/sighting.js";
import type { Reply } from "../judging/reply.js";
import type { Subject } from "../judging/subject.js";
import type { Trial } from "../judging/trial.js";
import type { StepTrial } from "../phases/protocol/step.js";
import type { Canary } from "../probes/canary.js";

/** What a check has seen. Faults with one cause become one finding. */
export interface Fault {
  check: CheckName;
  severity: Severity;
  message: string;
  evidence: string;
  /** How far one cause reaches: the same `cause` in another property, or tool, is another finding. */
  extent: "property" | "tool" | "server";
  /** Tells this fault from others of the same check. */
  cause?: string;
  /** The tool's words, where `cause` is their signature. A second call then shows what varies in them. */
  causeText?: string;
  /** What an earlier version made this fault's fingerprint of, where that differs. */
  formerly?: Pick<Fault, "extent" | "cause">;
  /** The first edition whose check sees it, where earlier ones had the check and missed such a fault. */
  since?: number;
  /** Set where the same fault in many tools points to code that they share. */
  sharedCause?: string;
  /** Set where it belongs to a shared finding if there is one, but is no evidence for one. */
  onlyJoins?: boolean;
  /** The tool that a fault in the server's list is about. */
  toolName?: string;
  /** Default: the case's. */
  path?: string;
  remedy?: string;
  /** `file:line:column` in the tool's source. */
  place?: string;
  /** A JSON pointer to the keyword at fault in the tool's definition, where two checks may see it. */
  schemaPlace?: string;
  /** The line of the server that a preload saw it at. It overrides `place`. */
  site?: Site;
  /** Set on a fault of a whole tool that its plain input shows. */
  isOfPlainInput?: true;
}

/** A fault as a check gives it. What it leaves out is taken from the check. */
export type Raised = Pick<Fault, "message" | "evidence"> & Partial<Omit<Fault, "check">>;

type Verdict = Raised | readonly Raised[] | undefined;
export type Hook<Seen, Context> = (seen: Seen, context: Context) => Verdict | Promise<Verdict>;

export interface Quoting {
  /** A short, masked excerpt of a tool's text, from near `focus` if that is given. */
  quote(text: string, focus?: string): string;
}

export interface ServerContext extends Quoting {
  mask(text: string): string;
  /** What `@toolshape/lint` has against the server's tools. */
  problems: readonly Problem[];
}

export interface CheckContext extends Quoting {
  subject: Subject;
  secrets: readonly string[];
  /** Absent for a handler. */
  protocolVersion?: string;
  /** The trial of the tool's plainest valid input. */
  plain?: Trial;
  /** Set where a preload may be in the server. */
  instrument?: Pick<Instrument, "watchAlone" | "isWritten">;
  /** Aims a probe at places of its own, for a control. */
  arm: Canary["arm"];
  /** Set where the server was started with a folder to work in, such as "the variable VAULT". */
  rootNamedBy?: string;
  /** What stays the same in a message from input to input and run to run. It holds no secret. */
  signatureOf(message: string): string;
  /** Sends a control input to the same tool. It gets no verdict of its own. */
  control(input: Json): Promise<Reply>;
}

/** A tool whose cases have been sent. */
export interface TestedTool {
  /** The generator's notes on its schema. */
  schemaNotes: readonly SchemaNote[];
  plain?: Trial;
  /** Whether its schema has any property. */
  takesInput: boolean;
}

export interface ToolContext extends Pick<CheckContext, "subject" | "quote" | "control"> {
  /** How the server answers the call of a tool that does not exist. */
  unknownTool(): Promise<Outcome>;
}

/** How widely the faults with one `sharedCause` are spread. */
export interface Sharing {
  tools: number;
  findings: number;
  /** How many tools were tested. */
  toolCount: number;
}

/** How far the input of a fault is cut down. */
export interface Shrinking {
  /** The most smaller inputs to send. */
  attempts: number;
  /** The most of them that may show the fault again. */
  successes: number;
  /** Set where showing the fault costs a restart or a timeout, so that inputs are tried one at a time. */
  isCostly?: boolean;
  /** Set where the hostile part of the input is what the fault is about, even if it is no payload. */
  keepsHostilePart?: boolean;
  /** Set where nothing tells this fault from another of its check, so that other properties must not change. */
  keepsOtherProperties?: boolean;
}

export const USUAL_SHRINKING: Shrinking = { attempts: 400, successes: 200 };

/** All that toolshape knows of one kind of fault. */
export interface Check extends CheckInfo {
  severity: Severity;
  /** Default: `tool`. */
  extent?: Fault["extent"];

  /** Reads the reply to a case. */
  onCall?: Hook<Trial, CheckContext>;
  /** Reads all that happened to a case, and runs again for what shows only after the reply. */
  onTrace?: Hook<Trial, CheckContext>;
  /** Reads what is known of a tool after its cases. */
  onTool?: Hook<TestedTool, ToolContext>;
  /** Reads what a server says of itself, before any call. */
  onServer?: Hook<ServerInfo, ServerContext>;
  /** Reads what came of a step of the `protocol` phase. */
  onStep?: Hook<StepTrial, Quoting>;

  /** Undefined leaves the input as it is. Default: `USUAL_SHRINKING`. */
  shrinking?(fault: Fault, trial: Trial): Shrinking | undefined;
  /** Set where earlier calls could explain an error, so that its input also goes to a fresh server. */
  mayRestOnState?: true;
  /** Set where the fault makes the tool's work fail. A replay that meets it calls no other finding mended. */
  isFailure?: true;
  /** Set where what other cases have stored could bring the fault about, so that a repeated plain input shows nothing. */
  needsUntouchedData?: true;
  /** How long after its reply a replayed input is watched for the fault. */
  lateMs?: number;

  /** Whether two different faults of one tool have one cause, beyond being at one line of its source. */
  sharesCause?(first: Sighting, other: Sighting): boolean;
  /** Where four or more findings of one tool have the same key, they are one. */
  clusterKey?(sighting: Sighting): string | undefined;
  /** Whether the faults with one `sharedCause` are one finding. Default: if most of the tools have it. */
  isShared?(sharing: Sharing): boolean;
  /** Set where a shared finding takes in warnings and errors alike, and is an error if any is. */
  joinsSeverities?: true;
  /** Set where a finding's evidence has a line for each of its faults, which have no cases. */
  listsEachPlace?: true;
  /** The one phase that raises it, to which a finding's rerun command is then narrowed. */
  phase?: string;
  /** The message of a finding, where that depends on all its cases. @param sent How many cases got a verdict. */
  summary?(finding: Finding, sent: number): string;
  /** A check whose finding at the same property explains this one's, which is then dropped. */
  followsFrom?: CheckName;
  /** Whether a finding still holds, given how far all shards together got into its tool. */
  holdsFor?(reach: Reach | undefined): boolean;
}
