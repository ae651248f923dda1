/** A line of a stack trace. */
export const FRAME = new RegExp(
  [
    /(?:^|\\n)[ \t]+at [^\n]{1,300}?:\d+:\d+/, // JavaScript, Rust
    /Traceback \(most recent call last\)/,
    /goroutine \d+ \[running\]/,
    /stack backtrace:/,
    /\bat [\w$.<>/]{1,300}\(\w+\.(?:java|kt|scala):\d+\)/,
    /\bat [^\n]{1,300} in [^\n]{1,300}:line \d+/, // C#
  ]
    .map((frame) => frame.source)
    .join("|"),
  "m",
);

/** What only the trace of a tool call itself holds. */
export const FRAME_OF_A_CALL = /processTicksAndRejections|modelcontextprotocol|site-packages\/mcp/;
