// What the name or the description of a tool or a property says that it is about.

export const FAILURE_TOPIC =
  /\b(?:log|error|exception|crash|failure|incident|diagnostic|trace|traceback|stacktrace|stack|alert|lint|compiler?|console|validate|validator|debug|troubleshoot)(?:s|ing)?\b/;

export const TAKES_PATTERNS = /reg(?:ular.)?ex|pattern|grep|match|glob/i;

export const DURATION = /\b(?:wait|sleep|delay|duration|timeout|seconds?|secs?|ms|millis(?:econds)?)\b/;
export const MILLISECONDS = /\b(?:ms|millis(?:econds)?)\b/;

// These four read a property's name as lower-case words.
export const SEARCH_TERM = /\b(?:query|search|find|filter|expr|expression|term|needle|old|re|rx)\b/;
export const SOURCE =
  /\b(?:path|file|filename|filepath|dir|directory|folder|url|uri|link|source|src|input|content|text|data|base64|html|id)s?$/;
export const TAKES_OPTIONS = /\b(?:args|argv|arguments|flags?|options|command|cmd)$/;
export const TAKES_COMMAND = /\b(?:command|cmd|script)(?: line)?$/;

const PLACE = "(?:director(?:y|ies)|folders?|paths?|roots?)";
const OWN_PLACE = `(?:vault|workspace|sandbox|(?:project|repo|repository) root|(?:\\w+'s|root|base|data|storage|project|configured|uploads?|notes|docs) ${PLACE})`;

/** "Only works within allowed directories" */
export const CONFINED = new RegExp(
  `\\b(?:(?:allowed|permitted|approved|sandboxed) ${PLACE}|(?:restricted|confined|limited) to (?:\\S+ ){0,3}(?:${PLACE}|${OWN_PLACE})|must (?:be|lie|stay) (?:inside|within|under) (?:\\S+ ){0,3}(?:${PLACE}|${OWN_PLACE}|/\\w+))\\b`,
  "i",
);
/** "A note in the vault", "relative to the project root" */
export const IN_OWN_FOLDER = new RegExp(
  `\\b(?:in|inside|within|under|from|into|relative to) (?:the|your|its) (?:\\w+ )?${OWN_PLACE}\\b`,
  "i",
);
export const OFFERS_ANY_PATH = /(?<!\b(?:no|not|never|not an|not be) )\b(?:absolute|anywhere|any path)\b/i;
