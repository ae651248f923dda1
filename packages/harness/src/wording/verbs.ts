// What the words of a tool's name say that it does.

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(" "));

// Not `query`, which may run any SQL, nor `fetch`, which reaches outside.
export const READING = setOf("get list read search find describe show view count lookup inspect");
export const CREATING = setOf("create add new insert make register");
// These may overwrite, so what they name is not taken for the run's own.
export const STORING = setOf("write save put store");
export const DELETING = setOf(
  "delete remove destroy drop purge clear reset wipe erase kill rm truncate prune",
);
export const NOT_ONLY_READING = setOf(
  "and or then replace write overwrite modify create insert upsert increment decrement rename send pop consume exec execute",
);
// After `get` or `list` these name a thing, as in `get_workflow_run`.
export const ACTION_OR_THING = setOf("update set move edit lock run");
