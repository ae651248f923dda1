// How programs print values.

/** What JavaScript prints for a value that was never worked out. */
export const BAD_VALUE = /(?<![\w.])(?:NaN|undefined)(?!\w)|\[object Object\]/g;

/** In lower case. */
export const NULL_WORDS = new Set(["null", "none", "nil"]);

/** A line such as `ripgrep 14.1.0`, `sort (GNU coreutils) 9.1` or `v20.19.0`. */
export const VERSION_BANNER = /(?:^|\\n|"|: )((?:[\w+(),-]{1,30} ){0,5}[a-z-]{0,20}\d+(?:\.\d+)+)/gim;
