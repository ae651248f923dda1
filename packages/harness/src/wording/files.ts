// What the name of a file says of it.

/** Logs, locks and caches, which a program writes whatever it is asked. */
export const INCIDENTAL_FILE =
  /\/(?:__pycache__|\.cache|logs?)(?:\/|$)|(?:\.(?:log|lock|pid)|-(?:shm|wal|journal)|\/\.git\/index)$/;
