import { maskText, type Outcome } from "@toolshape/core";

// Go may print every goroutine below a panic's message.
const KEPT_CHARACTERS = 2 ** 20;
const LONGEST_WHOLE = 32_000;
const LONGEST_OUTPUT = 16_000;
const PANIC_HEAD = /^(?:panic|fatal error): (?=[\s\S]{0,8000}^goroutine )/m;

/** The end of what a server wrote to stderr. */
export interface StderrTail {
  push(chunk: string): void;
  /** How much has been written so far. */
  position(): number;
  /** What was written after `position`, with secrets masked. */
  since(position: number): Pick<Outcome, "output" | "wholeOutput">;
}

/** The end of `text`, or the start of a Go panic, whose message and place come before its long trace. */
function excerptOf(text: string, characters: number, lines = Number.POSITIVE_INFINITY): string {
  if (lines < 1) return "";
  const end = text.slice(-characters).split("\n").slice(-lines).join("\n");
  const head = text.search(PANIC_HEAD);
  if (head < 0 || head >= text.length - end.length) return end;
  return text
    .slice(head, head + characters)
    .split("\n")
    .slice(0, lines)
    .join("\n");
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
      // Masking a flood would be slow, and what this first cut splits lies far outside the second.
      const masked = maskText(excerptOf(text.slice(position - written), 2 * LONGEST_WHOLE), secrets);
      const whole = excerptOf(masked.replaceAll("\r\n", "\n").trimEnd(), LONGEST_WHOLE);
      const output = excerptOf(whole, LONGEST_OUTPUT, lines);
      return { ...(output && { output }), ...(output !== whole && { wholeOutput: whole }) };
    },
  };
}
