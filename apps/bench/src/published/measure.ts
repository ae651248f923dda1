import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Row } from "../accuracy.js";
import { writeReport } from "./run.js";
import { type Score, scoreOf, sumOf } from "./score.js";
import type { PublishedServer } from "./server.js";

const VERDICTS = ["real", "noise", "false", "unlabelled"];

const verdictOn = ({ label }: Score["errors"][number]): string => label?.verdict ?? "unlabelled";

function figuresOf({ errors, faults, tools, seconds }: Score): string {
  const counts = VERDICTS.map(
    (word) => `${errors.filter((each) => verdictOn(each) === word).length} ${word}`,
  );
  return [
    `errors: ${counts.join(", ")}`,
    `known faults found: ${faults.filter(({ isFound }) => isFound).length} of ${faults.length}`,
    `tools entered: ${tools.filter(({ isEntered }) => isEntered).length} of ${tools.length}`,
    `${seconds.toFixed(0)} s`,
  ].join("; ");
}

function* shortfallsOf({ errors, faults, tools }: Score): Generator<Row> {
  for (const error of errors.filter((each) => verdictOn(each) !== "real")) {
    const { check, toolName, path, message } = error.finding;
    const where = [check, toolName, path].filter(Boolean).join(" ");
    // As JSON, so that a server's text cannot steer the terminal.
    yield [`  ${verdictOn(error)}`, JSON.stringify(`${where}: ${error.label?.why ?? message}`)];
  }
  for (const { label, isFound } of faults) if (!isFound) yield ["  missed", label.why];
  const shut = tools.filter(({ isEntered }) => !isEntered).map(({ name }) => name);
  if (shut.length > 0) yield ["  not entered", JSON.stringify(shut.join(", "))];
}

/** @param folder Holds the reports. A server that has one there is not run again. */
export function* measurePublished(
  servers: readonly (readonly [name: string, server: PublishedServer])[],
  folder: string,
): Generator<Row> {
  mkdirSync(folder, { recursive: true });
  const scores: Score[] = [];
  for (const [name, server] of servers) {
    const file = resolve(folder, `${name}.json`);
    if (!existsSync(file)) writeReport(server, file);
    const score = scoreOf(JSON.parse(readFileSync(file, "utf8")), server.labels);
    scores.push(score);
    yield [name, figuresOf(score)];
    yield* shortfallsOf(score);
  }
  if (scores.length > 1) yield [`All ${scores.length} servers`, figuresOf(sumOf(scores))];
}
