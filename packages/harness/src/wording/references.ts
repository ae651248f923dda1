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
