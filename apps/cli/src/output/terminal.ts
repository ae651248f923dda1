import { plainText, type TextOptions } from "@toolshape/reporters";

const WIDEST = 120;

export function textOptions(): TextOptions {
  const { isTTY, columns } = process.stdout;
  const color = isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return { color, width: isTTY && columns > 0 ? Math.min(columns, WIDEST) : undefined };
}

export function print(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

/** Waits whenever a pipe is full, since the rest would else pile up in memory. */
export async function printChunks(chunks: Iterable<string>): Promise<void> {
  for (const chunk of chunks) {
    const written = new Promise((resolve) => process.stdout.write(chunk, resolve));
    if (process.stdout.writableLength > 0) await written;
  }
}

/** Says something beside the result, on stderr. */
export function tell(message: string): void {
  process.stderr.write(`toolshape: ${plainText(message).replace(/\n(?! {2})/g, "\n  ")}\n`);
}
