const withoutNumbers = (text: string) => text.replace(/\d+/g, "0");

/** The lines of the docs' sample output that were not printed. Numbers may differ, and `…` stands for anything. */
export function linesMissingIn(printed: string, sample: string): string[] {
  const text = withoutNumbers(printed);
  return sample.split("\n").filter(
    (line) =>
      !withoutNumbers(line)
        .split("…")
        .every((part) => text.includes(part)),
  );
}
