import { plainLine } from "../plain-text.js";

const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
};

export type Style = keyof typeof CODES;

export interface Terminal {
  width: number;
  paint(style: Style, text: string): string;
}

export function terminalOf(color: boolean, width: number): Terminal {
  return {
    width,
    paint: (style, text) => (color ? `\u001b[${CODES[style][0]}m${text}\u001b[${CODES[style][1]}m` : text),
  };
}

const WIDE =
  /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}\u3000-\u303f\u30fc\uff01-\uff60]/gu;

/** How many columns plain text takes. */
export function columnsOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  return [...text.replace(/\p{Mn}/gu, "")].length + (text.match(WIDE)?.length ?? 0);
}

/** Breaks one line of untrusted text between words. A word that is longer than a line stays whole. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  let columns = 0;
  for (const word of plainLine(text).match(/ *[^ ]+/g) ?? []) {
    columns += columnsOf(word);
    if (line === "" || columns <= width) line += word;
    else {
      lines.push(line);
      line = word.trimStart();
      columns = columnsOf(line);
    }
  }
  // A break can move the mark of a CI command to the start of a line.
  return [...lines, line].map(plainLine);
}

/** `text` wrapped so that its first line follows `lead`, and the others are indented by `indent` columns. */
export function hanging(lead: string, text: string, indent: number, { width }: Terminal): string[] {
  return wrap(text, width - indent).map((line, index) => (index === 0 ? lead : " ".repeat(indent)) + line);
}

export function indented(text: string, indent: number, terminal: Terminal): string[] {
  return hanging(" ".repeat(indent), text, indent, terminal);
}

/**
 * Rows of a name and its explanation, aligned where the line has room. A row is a record that people grep for,
 * so it stays on one line unless it is far too long.
 */
export function alignedRows(rows: readonly (readonly [string, string])[], terminal: Terminal): string[] {
  const room = terminal.width - 4;
  const plain = rows.map(([name, text]) => [plainLine(name), plainLine(text)] as const);
  const column = Math.max(
    0,
    ...plain.filter(([name, text]) => columnsOf(name + text) <= room).map(([name]) => columnsOf(name)),
  );
  return plain.flatMap(([name, text]) => {
    const spare = room - columnsOf(name + text);
    if (spare < -room / 2) return [`  ${name}`, ...indented(text, 6, terminal)];
    return `  ${name}${" ".repeat(2 + Math.max(0, Math.min(spare, column - columnsOf(name))))}${text}`;
  });
}
