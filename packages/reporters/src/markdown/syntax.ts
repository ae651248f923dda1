import { plainLine, plainText } from "../plain-text.js";

// Untrusted text goes only inside code. GitHub finds links, mentions and emoji everywhere else, however escaped.

/** Inline code that is also safe in a table's cell. */
export function code(text: string): string {
  const inner = plainLine(text).replaceAll("`", "\\u0060").replaceAll("|", "\\u007c").trim();
  // A space keeps a last backslash from reading as an escape of the closing mark.
  return inner.endsWith("\\") ? `\` ${inner} \`` : `\`${inner || " "}\``;
}

/** A longer fence would not do: GitHub's parser counts only so many backticks. */
export function codeBlock(text: string): string {
  return `\`\`\`text\n${plainText(text).replace(/^([ \t]*)`(?=``)/gm, "$1\\u0060")}\n\`\`\``;
}

function tableRow(cells: readonly (string | number)[]): string {
  return `| ${cells.join(" | ")} |`;
}

/** The parts that fit in `bytes` of UTF-8, in order, and a count of those left out. */
export function withinBudget(parts: string[], bytes: number, separator: string): string {
  const encoder = new TextEncoder();
  let left = bytes;
  const kept = parts.filter((part) => {
    const size = part.length > left ? part.length : encoder.encode(part + separator).length;
    if (size > left) return false;
    left -= size;
    return true;
  });
  const rest = parts.length - kept.length;
  return kept.join(separator) + (rest > 0 ? `\n\n… and ${rest} more, listed with \`--json\`.` : "");
}

/** The first column is text; with `numeric`, the others are aligned right. */
export function table(head: string[], rows: (string | number)[][], bytes: number, numeric = false): string {
  const rule = head.map((_, index) => (numeric && index > 0 ? "--:" : "---"));
  return `${tableRow(head)}\n${tableRow(rule)}\n${withinBudget(rows.map(tableRow), bytes, "\n")}`;
}

export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
