#!/usr/bin/env node
// Answers --help and --version by itself, so that they need not wait for the rest to load.
import { join } from "node:path";
import { isCommandName } from "./arguments/commands.js";
import { printHelp } from "./arguments/help.js";
import { splitCommandLine } from "./arguments/split.js";
import { runWithCodeCache } from "./code-cache.js";
import { version } from "./version.js";

// A reader such as `head` may close the pipe early, or a person the terminal, which changes no verdict.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE" || error.code === "EIO") return;
  console.error(`toolshape: Cannot write to stdout: ${error.message}\n  Send it somewhere else.`);
  process.exitCode = 2;
});

const { words, given } = splitCommandLine(process.argv.slice(2));
const has = (...names: string[]): boolean => given.some(({ rawName }) => names.includes(rawName));

if (has("--help", "-h") || words[0] === "help") printHelp(words.find(isCommandName));
else if (has("--version", "-v")) console.log(version());
else runWithCodeCache(join(__dirname, "main.js"), require);
