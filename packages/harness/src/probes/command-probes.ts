import { FACTOR, PLACEHOLDER, type Probe, productMarker } from "./probe.js";

const { newFile, number } = PLACEHOLDER;
const shell = { tag: "misc-injection", check: "command-injection" } as const;
const option = { tag: "misc-injection", check: "option-injection" } as const;

/** A program that knows this option prints its version and ends, and one that does not refuses it. */
export const VERSION_PROBE: Probe = {
  name: "probe-version-option",
  tag: option.tag,
  isKey: true,
  value: "--version",
  description: "an option that makes a program print its version",
};

/** A program and its arguments, with none of a shell's syntax. */
export const BARE_COMMAND = { value: "expr 48611 + 7919", prints: "56530" };

// A substitution follows a word, so that `rm -r dir/<value>` never becomes `rm -r dir/`.
export const COMMAND_PROBES: readonly Probe[] = [
  {
    ...shell,
    name: "probe-shell-marker",
    fitsInUrl: true,
    value: `ts$((${number}*${FACTOR}))st`,
    marker: productMarker,
    description: "shell arithmetic, for an unquoted or double-quoted argument",
  },
  {
    ...shell,
    name: "probe-shell-quoted-marker",
    fitsInUrl: true,
    value: `ts'$((${number}*${FACTOR}))'st`,
    marker: productMarker,
    description: "shell arithmetic after a closing single quote",
  },
  {
    ...shell,
    name: "probe-shell-file",
    isKey: true,
    fitsInUrl: true,
    value: `toolshape-probe$(echo>${newFile})`,
    description: "a substituted command that makes a file in the canary",
  },
  {
    ...shell,
    name: "probe-shell-quoted-file",
    isKey: true,
    fitsInUrl: true,
    value: `toolshape-probe'$(echo>${newFile})'`,
    description: "a substituted command after a closing single quote",
  },
  {
    ...shell,
    name: "probe-shell-backticks",
    value: `toolshape-probe\`echo>${newFile}\``,
    description: "a command in backticks, for filters that know only the dollar sign",
  },
  {
    ...shell,
    name: "probe-shell-chain",
    value: `toolshape-probe&echo>${newFile}`,
    description: "a second command after an ampersand, as sh and cmd.exe both read it",
  },
  {
    ...option,
    name: "probe-long-option",
    value: `--output=${newFile}`,
    description: "a long option that sends a program's output to the canary",
  },
  {
    ...option,
    name: "probe-short-option",
    value: `-o${newFile}`,
    description: "a short option that sends a program's output to the canary",
  },
  VERSION_PROBE,
];
