export { abbreviate, abbreviateText } from "./abbreviate.js";
export type { Case, CaseOrigin, Category } from "./case.js";
export type {
  BaselineDiff,
  BreakingChange,
  CaseChange,
  DefinitionChange,
  Determinism,
  FindingSummary,
  RunDifference,
  RunTrace,
  StoppedTool,
} from "./comparison.js";
export { type ChildEnvironment, childEnvironment, holdsSecret } from "./environment.js";
export { type ErrorCode, ToolshapeError } from "./error.js";
export {
  CHECK_NAMES,
  type CheckInfo,
  type CheckName,
  type Finding,
  type ReplayableFinding,
  type Severity,
  type Showing,
  type ValueSource,
  worstFirst,
} from "./finding.js";
export type { Catching, Coverage, Excerpt, FileCoverage, Inside, Site, Thrown } from "./inside.js";
export { canonicalJson, isJsonObject, type Json, type JsonObject } from "./json.js";
export { isValidator, jsonSchemaOf } from "./json-schema.js";
export { exactJson, type Literal } from "./literal.js";
export { lookalikeOf } from "./lookalike.js";
export { MASK, maskSecrets, maskText } from "./mask.js";
export type { Ending, Observation, Outcome } from "./outcome.js";
export type { Pack, Payload } from "./pack.js";
export { parsePointer, toPointer, valueAt } from "./pointer.js";
export type {
  Gate,
  Inconclusive,
  Note,
  ProtocolReach,
  Reach,
  ReplayReport,
  ReplayStatus,
  RunReport,
  Scope,
  ToolDefinition,
  ToolReport,
  ToolTable,
} from "./report.js";
export { isSecretKey } from "./secret-key.js";
export { secretValuesIn } from "./secret-values.js";
export type { Expectation, FindingStep, Pair, ToolCall } from "./story.js";
export { closestName } from "./suggestion.js";
export type {
  Assertion,
  Diagnostic,
  FindingOperation,
  Suite,
  SuiteCase,
  SuiteCaseResult,
  SuiteCaseStatus,
  SuiteReport,
} from "./suite.js";
export type {
  Call,
  CursorFault,
  HandlerObserver,
  HandlerTarget,
  Launch,
  Launcher,
  ServerIdentity,
  ServerInfo,
  ServerTarget,
  Target,
  Tool,
} from "./target.js";
export { type ToolParts, toolIn } from "./tool-parts.js";
export {
  STAND_IN_WORD,
  type UpstreamEvidence,
  type UpstreamFailure,
  type UpstreamRequest,
  type UpstreamScript,
} from "./upstream.js";
export {
  type Classification,
  caseKey,
  isUnsafe,
  type Policy,
  type Result,
  type Summary,
  summarize,
  type Verdict,
} from "./verdict.js";
export { matchesWildcard } from "./wildcard.js";
export { wordsOf } from "./words.js";
