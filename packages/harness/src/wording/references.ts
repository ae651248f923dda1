// What the name of a property says of its value.

/** These end the name of something that names a thing. */
export const REFERENCE_WORDS = new Set(
  "id uuid guid key name path slug number handle ref sku code identifier".split(" "),
);

// These hold things without saying what they are.
export const WRAPPER_WORDS = new Set(
  "result item data entry record row value list content node edge hit match".split(" "),
);

export const SYNONYMS = new Map([
  ["file", "path"],
  ["filename", "path"],
  ["filepath", "path"],
  ["file name", "path"],
  ["file path", "path"],
]);

export const CONTAINER = /\b(?:dir|directory|folder|prefix)$/;

export const ADDRESS_NAME = /\b(?:host|hostname|domain|server|url|uri|email|phone|endpoint)\b/;

/** Without one of these, a server may fall back on its working folder. */
export const PLACE =
  /\b(?:path|file|filename|filepath|dir|directory|folder|repo|repository|cwd|workdir|root|workspace|source|destination)(?: name)?$/;

/** A switch that lets a tool go ahead, or go further. */
export const CONSENT =
  /\b(?:confirm\w*|force\w*|yes|sure|acknowledge\w*|approved?|all|everything|overwrite|recursive|cascade|permanent\w*|hard|purge)\b/;

/** What a tool writes or logs. It picks nothing out, so it may be blank. */
export const CONTENT = /\b(?:content|body|text|message|description|comment|reason)$/;

/** How much a tool takes. Where nothing else narrows the call, a large one means everything. */
export const EXTENT = /\b(?:count|limit|amount|max|n|depth|size|before|until|older|keep|day|timeout)\b/;

/** Why something is done, which says nothing of what it is done to. */
export const REMARK = /\breason$/;
