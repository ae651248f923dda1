import { plainLine } from "../plain-text.js";

interface PhysicalLocation {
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

/** Where `place` (`file:line:column`) is, or else the first line of `artifact`. */
export function physicalLocationOf(place?: string, artifact?: string): PhysicalLocation | undefined {
  const [, file = artifact, line, column] = /^(.+?)(?::(\d{1,9}))?(?::(\d{1,9}))?$/s.exec(place ?? "") ?? [];
  if (!file) return undefined;
  return {
    artifactLocation: { uri: uriOf(file) },
    region: { startLine: Number(line) || 1, startColumn: Number(column) || undefined },
  };
}
