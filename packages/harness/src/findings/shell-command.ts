const CONTROL = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

function forPosixShell(word: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)) return word;
  if (word.search(CONTROL) < 0) return `'${word.replaceAll("'", "'\\''")}'`;
  const bytes = (character: string): string => encodeURIComponent(character).replaceAll("%", "\\x");
  return `$'${word.replace(/['\\]/g, "\\$&").replace(CONTROL, bytes)}'`;
}

// PowerShell keeps a bare `--` from the script that npm installs, and splits a word such as `-Xmx1.5g` at its dot.
const BARE_ON_WINDOWS = /^(?!--$|-[^-].*[.:])[\w+:./-][\w@+=:./-]*$/;

// Within double quotes PowerShell expands the first two, takes curly quotes for quotes, and cmd.exe expands `%name%`.
const READ_DIFFERENTLY = /[$`\u201c-\u201e]|%.*%/;

/** For PowerShell, and in the form that cmd.exe reads the same way wherever there is one. */
function forWindows(word: string): string {
  if (BARE_ON_WINDOWS.test(word)) return word;
  if (word.search(CONTROL) >= 0) {
    const codes = (character: string): string =>
      character.replace(/[\s\S]/g, (unit) => `$([char]${unit.charCodeAt(0)})`);
    return `"${word.replace(/[$`"\u201c-\u201e]/g, "`$&").replace(CONTROL, codes)}"`;
  }
  // A program that cmd.exe starts takes a backslash before a quote for an escape.
  if (READ_DIFFERENTLY.test(word) || /\\(?:"|$)/.test(word))
    return `'${word.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
  return `"${word.replaceAll('"', '""')}"`;
}

/**
 * A command to paste into the platform's usual shell.
 * @param folder Where it must be run, if not in the current folder.
 */
export function shellCommand(
  words: readonly string[],
  folder: string | undefined,
  platform: NodeJS.Platform = process.platform,
): string {
  // The `cd` of cmd.exe does not change the drive.
  const [quoted, change] = platform === "win32" ? [forWindows, "pushd"] : [forPosixShell, "cd"];
  return (folder === undefined ? "" : `${change} ${quoted(folder)} && `) + words.map(quoted).join(" ");
}
