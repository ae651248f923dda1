import type { RunReport, SuiteReport } from "@toolshape/core";
import { isSuiteReport } from "../content/heading.js";
import { INSTALL_FOLDER } from "../content/source.js";
import { plainLine } from "../plain-text.js";

// GitHub takes a file that does not exist, and then shows the alert without its lines.
const LAST_RESORT = "toolshape.config.yaml";

export interface PhysicalLocation {
  artifactLocation: { uri: string };
  region: { startLine: number; startColumn?: number };
}

function pathOf(file: string): string {
  if (!file.startsWith("file:///")) return file.replaceAll("\\", "/");
  const path = file.replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, "");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function uriOf(file: string): string {
  const path = plainLine(pathOf(file)).replace(/^(?:\.\/)+/, "");
  const [, drive, rest = ""] = /^([A-Za-z]:(?=\/))?(.*)$/.exec(path) ?? [];
  const encoded = rest.split("/").map(encodeURIComponent).join("/");
  if (drive) return `file:///${drive}${encoded}`;
  return encoded.startsWith("/") ? `file://${encoded}` : encoded;
}

function testedFileOf(report: RunReport | SuiteReport): string | undefined {
  if (isSuiteReport(report)) return undefined;
  return (report.handler ?? report.server?.module)?.replace(/#[^#/]+$/, "") ?? report.schema;
}

/** Gives where a `place` (`file:line:column`) is, or else the first line of `artifact`. */
export function locatorOf(
  report: RunReport | SuiteReport,
  artifact?: string,
): (place?: string) => PhysicalLocation {
  const fallback = artifact || testedFileOf(report) || LAST_RESORT;
  return (place = "") => {
    // An installed package is not in the repository, so nobody would see an alert there.
    const own = artifact && INSTALL_FOLDER.test(place) ? "" : place;
    const [, file = fallback, line, column] = /^(.+?)(?::(\d{1,9}))?(?::(\d{1,9}))?$/s.exec(own) ?? [];
    return {
      artifactLocation: { uri: uriOf(file) },
      region: { startLine: Number(line) || 1, startColumn: Number(column) || undefined },
    };
  };
}
