// What the name or the description of a tool or a property says that it is about.

export const FAILURE_TOPIC =
  /\b(?:log|error|exception|crash|failure|incident|diagnostic|trace|traceback|stacktrace|stack|alert|lint|compiler?|console|validate|validator|debug|troubleshoot)(?:s|ing)?\b/;

export const TAKES_PATTERNS = /reg(?:ular.)?ex|pattern|grep|match|glob/i;

export const DURATION = /\b(?:wait|sleep|delay|duration|timeout|seconds?|secs?|ms|millis(?:econds)?)\b/;
export const MILLISECONDS = /\b(?:ms|millis(?:econds)?)\b/;
