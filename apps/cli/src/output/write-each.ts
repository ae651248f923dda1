import { ToolshapeError } from "@toolshape/core";

/** Writes one of a command's files. */
export interface Write {
  /** Such as `--junit file out.xml`. */
  what: string;
  write(): void;
}

/** Makes every write, whatever becomes of the others. Gives the cause and the remedy of each that failed. */
export function writeEach(writes: readonly Write[]): string[] {
  return writes.flatMap(({ what, write }) => {
    try {
      write();
      return [];
    } catch (error) {
      if (error instanceof ToolshapeError) return `${error.message}\n${error.hint}`;
      return `Cannot write the ${what}: ${error}\nCheck the path. If it can be written, report this as a fault in toolshape.`;
    }
  });
}
