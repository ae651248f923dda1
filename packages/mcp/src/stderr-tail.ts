const KEPT_CHARACTERS = 32_768;

/** The end of what a server wrote to stderr. */
export interface StderrTail {
  push(chunk: string): void;
  /** How much has been written so far. */
  position(): number;
  /** The last lines written after `position`. */
  since(position: number): string;
}

export function stderrTail(lines: number): StderrTail {
  let kept = "";
  let written = 0;
  return {
    position: () => written,
    push(chunk) {
      written += chunk.length;
      kept = (kept + chunk).slice(-KEPT_CHARACTERS);
    },
    since(position) {
      if (position === written || lines < 1) return "";
      return kept
        .slice(position - written)
        .trimEnd()
        .split(/\r?\n/)
        .slice(-lines)
        .join("\n");
    },
  };
}
