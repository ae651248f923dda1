import { maskText, type Outcome } from "@toolshape/core";

// Go prints every goroutine below a panic's message.
const KEPT_CHARACTERS = 2 ** 20;
const PANIC_HEAD = /^(?:panic|fatal error): /;

/** The end of what a server wrote to stderr. */
export interface StderrTail {
  push(chunk: string): void;
  /** How much has been written so far. */
  position(): number;
  /** What was written after `position`, with secrets masked. */
  since(position: number): Pick<Outcome, "output" | "wholeOutput">;
}

/** The last lines, or the first of a Go panic, whose message and place come before its long trace. */
function excerptOf(text: string, count: number): string {
  const lines = text.split(/\r?\n/);
  const last = Math.max(0, lines.length - count);
  const head = lines.findIndex((line) => PANIC_HEAD.test(line));
  const from = head < 0 ? last : Math.min(head, last);
  return lines.slice(from, from + count).join("\n");
}

export function stderrTail(lines: number, secrets: readonly string[]): StderrTail {
  // In pieces, so that reading one call's share does not copy all the rest.
  const chunks: string[] = [];
  let kept = 0;
  let written = 0;
  return {
    position: () => written,
    push(chunk) {
      written += chunk.length;
      kept += chunk.length;
      chunks.push(chunk);
      while (kept > KEPT_CHARACTERS && chunks.length > 1) kept -= chunks.shift()?.length ?? 0;
    },
    since(position) {
      if (position === written) return {};
      let text = "";
      for (let at = chunks.length - 1; at >= 0 && text.length < written - position; at--)
        text = chunks[at] + text;
      const whole = maskText(text.slice(position - written), secrets).trimEnd();
      const output = excerptOf(whole, lines);
      return { ...(output && { output }), ...(output !== whole && { wholeOutput: whole }) };
    },
  };
}
