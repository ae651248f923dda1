/** The code before and after the change that a `diff` block of the docs shows. */
export function sidesOf(diff: string): { faulty: string; mended: string } {
  const without = (sign: string) =>
    diff
      .split("\n")
      .filter((line) => !line.startsWith(sign))
      .map((line) => line.slice(1))
      .join("\n");
  return { faulty: without("+"), mended: without("-") };
}

export function patched(source: string, diff: string): string {
  const { faulty, mended } = sidesOf(diff);
  if (!source.includes(faulty)) throw new Error(`The file lacks the lines that the docs change:\n${faulty}`);
  return source.replace(faulty, () => mended);
}
