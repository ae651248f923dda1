const CAPACITY = 4096;
const HEADER_BYTES = 8;
const { fromCharCode } = String;

/** The end of what a call printed. It lives in shared memory, so the host can read it while the worker is stuck. */
export interface OutputTail {
  readonly memory: SharedArrayBuffer;
  append(text: string): void;
  clear(): void;
  read(): string;
}

export function openOutputTail(memory = new SharedArrayBuffer(HEADER_BYTES + 2 * CAPACITY)): OutputTail {
  const written = new Float64Array(memory, 0, 1);
  const ring = new Uint16Array(memory, HEADER_BYTES);
  const bytes = Buffer.from(memory, HEADER_BYTES);
  return {
    memory,
    append(text) {
      const end = written[0] ?? 0;
      const kept = text.length > CAPACITY ? text.slice(-CAPACITY) : text;
      const fitted = bytes.write(kept, 2 * (end % CAPACITY), "utf16le") / 2;
      if (fitted < kept.length) bytes.write(kept.slice(fitted), "utf16le");
      written[0] = end + kept.length;
    },
    clear() {
      written[0] = 0;
    },
    read() {
      const end = written[0] ?? 0;
      let text = "";
      for (let at = end > CAPACITY ? end - CAPACITY : 0; at < end; at++)
        text += fromCharCode(ring[at % CAPACITY] ?? 0);
      // A word cut in two may be the end of a secret, which masking would no longer know.
      return end < CAPACITY ? text : text.replace(/^\S{1,200}\s/, "");
    },
  };
}
