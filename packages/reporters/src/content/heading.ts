import type { RunReport, SuiteReport } from "@toolshape/core";
import { shorten } from "./shorten.js";

export function isSuiteReport(report: object): report is SuiteReport {
  return "suite" in report;
}

/** A short name for what was tested. */
export function targetOf(report: RunReport | SuiteReport): string {
  if (isSuiteReport(report)) return shorten(report.suite.name, 200);
  const { server, handler = "handler" } = report;
  return shorten(
    server ? (server.name ?? server.url ?? server.command?.join(" ") ?? "server") : handler,
    200,
  );
}

export function headingOf(report: RunReport | SuiteReport): string {
  if (isSuiteReport(report)) return `toolshape test: ${targetOf(report)}`;
  const { server, schema, handler } = report;
  if (!server) return `toolshape run: ${[schema, handler].filter(Boolean).join(" + ") || targetOf(report)}`;
  const name = [targetOf(report), server.version].filter(Boolean).join(" ");
  return shorten(`toolshape run: ${name} (MCP ${server.protocolVersion}, ${server.transport})`, 400);
}
