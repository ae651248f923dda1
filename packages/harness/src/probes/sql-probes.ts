import { PLACEHOLDER, type Probe } from "./probe.js";

const WORD = "toolshape_probe";

const QUOTES = [
  { name: "probe-sql-string", quote: "'", twins: [`${WORD}''`], description: "an SQL string" },
  // A bare identifier has no quote to double, so its twin is the word in quotes.
  {
    name: "probe-sql-identifier",
    quote: '"',
    twins: [`${WORD}""`, `"${WORD}"`],
    description: "an SQL identifier",
  },
  {
    name: "probe-sql-backtick",
    quote: "`",
    twins: [`${WORD}\`\``],
    description: "a MySQL identifier",
  },
];

const BROKEN_QUOTES = QUOTES.map(({ name, quote, twins, description }) => ({
  name,
  tag: "misc-injection",
  value: WORD + quote,
  balancedTwins: twins,
  isKey: quote === "'",
  description: `a lone quote, which breaks ${description}`,
}));

export const SQL_PROBES: readonly Probe[] = [
  ...BROKEN_QUOTES,
  {
    name: "probe-sql-marker",
    tag: "misc-injection",
    check: "sql-injection",
    // MySQL reads `||` as OR. Text that starts with a letter is false there, so no match widens.
    value: `ts'||upper('q${PLACEHOLDER.number}x')||'st`,
    marker: (number) => `tsQ${number}Xst`,
    description: "an SQL function inside a string, for a tool that hides its errors",
  },
];
