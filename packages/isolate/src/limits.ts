/** The most memory that a host may hold while it imports the handler, on and off the heap. */
export const IMPORT_MEMORY_MB = 2048;
/** How much its calls may add to what the import took. */
export const CALL_MEMORY_MB = 512;
export const OUT_OF_MEMORY = "ran out of memory";

/** How long a handler's import may take. */
export const IMPORT_LIMIT_MS = 20_000;

/** How long after a call's answer its timers, sockets and child processes are watched for errors. */
export const WATCH_MS = 250;
/** The same for work that always ends of itself, such as hashing or reading a file. */
export const DRAIN_LIMIT_MS = 1000;
