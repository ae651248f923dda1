// How descriptions and refusals tell what a value should be.

/** Values follow these words. The first group holds the rest of the line, and any list under it. */
export const OFFERS_VALUES =
  /\b(?:e\.?g\b\.?|for (?:example|instance)|examples?(?=:)|such as|like|one of(?: the following)?|did you mean|defaults?(?: to| is|(?=:))|(?:must|should|can) be(?: either)?|expected|(?:in the )?format(?=[: ])|(?:available|valid|allowed|supported|possible|known|accepted|options|choices)(?: \w+){0,3}?(?: are| include|(?=:)))[:,]? ?(?=([^\n]{0,300}(?:\n[ \t]*(?:[-*•]|\d+\.) [^\n]{1,100}){0,8}))/gi;

export const BETWEEN_VALUES = /\s*(?:[,;|\n]|\bor\b|\band\b)\s*/;

/** What ends a list without being a member. */
export const NO_VALUE =
  /^(?:etc|\.+|…|(?:an?|the|one|either|not|in|at|of|to|between|provided|specified)(?: .*)?)$/i;

export const QUOTED = /(?<![\w'"`])(['"`])([^'"`\n]{1,80})\1(?!\w)/g;

/** Such as `YYYY-MM-DD HH:mm`. */
export const TIME_LAYOUT = /\b(?:YYYY|YY|MM|DD|HH)(?:(?:[-/:. T]|'T')?(?:YYYY|YY|MM|DD|HH|SSS|SS))+Z?\b/gi;

export const NAMED_FORMATS: readonly (readonly [RegExp, readonly string[]])[] = [
  [
    /\b(?:ISO[ -]?8601|RFC[ -]?3339|ISO (?:date|format|time))/i,
    ["2024-01-15T10:30:00Z", "2024-01-15", "PT1H"],
  ],
  [/\b(?:unix|epoch)\b/i, ["1705314600"]],
  [/\b(?:IANA|time ?zone)\b/i, ["UTC", "Europe/London"]],
  [/\b[GU]UID\b/i, ["123e4567-e89b-42d3-a456-426614174000"]],
  [/\bcron\b/i, ["0 0 1 1 *"]],
  [/\b(?:semver|semantic version)/i, ["1.0.0"]],
  [/\bJSON\b/, ["{}", "[]"]],
  [/\bbase-?64\b/i, ["ZXhhbXBsZQ=="]],
  [/\bhex(?:adecimal)?\b/i, ["336699", "#336699"]],
  [/\bSELECT\b|\bSQL(?:ite)?\b/, ["SELECT 1"]],
  // One cell, which fits the one value that a plain input holds.
  [/\bA1(?::[A-Z]{1,3}\d| notation)/, ["A1:A1"]],
];

/** Such as `.md` or `*.drawio.svg`, standing alone. */
export const FILE_ENDING = /(?<![\w./\\)])(?:\.[a-z][a-z\d]{0,9}){1,2}\b/gi;

export const WANTS_PREFIX = /\b(?:start|begin)(?:s|ning|ing)? with:? ['"`]?([\w#-]{1,20})/i;
export const WANTS_ABSOLUTE = /\b(?:absolute|full path)\b/i;

/** Such as `Name: tea` or `id=7`, up to the next field. */
export const LABELLED_VALUE =
  /\b([A-Za-z][\w-]{0,24}(?: [A-Za-z]{1,12})?)\**\s?[:=]\**\s*([^\n,;|()]{1,120})/g;

/** Such as "with ID 7". */
export const ID_IN_PROSE = /\b(?:id|uuid)\b[: #'"`]{1,4}([\w-]{0,60}\d[\w-]{0,60})/gi;
