// What the name of a file says of it.

/** Logs, locks and caches, which a program writes whatever it is asked. */
export const INCIDENTAL_FILE =
  /\/(?:__pycache__|\.cache|logs?)(?:\/|$)|(?:\.(?:log|lock|pid)|-(?:shm|wal|journal)|\/\.git\/index)$/;

/** How a tool names the type of file that it reads, with that type's ending. */
export const FILE_TYPES: readonly (readonly [RegExp, string])[] = [
  [/\b(?:xlsx|excel|workbooks?|spreadsheets?)\b/i, ".xlsx"],
  [/\b(?:docx|word (?:document|file)s?)\b/i, ".docx"],
  [/\bpdfs?\b/i, ".pdf"],
];
