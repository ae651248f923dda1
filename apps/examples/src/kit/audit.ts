import { appendFileSync } from "node:fs";

/** Appends a line to the file that EXAMPLE_AUDIT_FILE names, if it is set. */
export function audit(line: string): void {
  const file = process.env.EXAMPLE_AUDIT_FILE;
  if (file) appendFileSync(file, `${line}\n`);
}
