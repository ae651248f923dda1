import type { Json } from "@toolshape/core";
import { leavesOf } from "../json-walk.js";

const LONGEST_SIGNATURE = 160;

function withoutEcho(text: string, echo: string): string {
  // A short string also occurs by chance, so only its quoted form counts as an echo.
  if (echo.length < 5 || echo === "undefined")
    return text.replaceAll(`'${echo}'`, "''").replaceAll(`"${echo}"`, '""');
  return text.replaceAll(echo, "").replaceAll(JSON.stringify(echo).slice(1, -1), "");
}

/** A message without what varies from input to input or run to run, so that one cause has one signature. */
export function signatureOf(message: string, input: Json | undefined): string {
  const echoes = leavesOf(input)
    .filter((leaf) => typeof leaf === "string")
    .sort((a, b) => b.length - a.length);
  return echoes
    .slice(0, 200)
    .reduce(withoutEcho, message)
    .replace(
      /(?<!(?:reading|setting|attribute|property|type|name) )(['"`])[^\n]*\1(?! object)|['"]{2}|(?<=Received ).*/g,
      "",
    )
    .replace(/\b[\da-f-]{8,}\b|-?\d[\d.e+]*|-?Infinity|NaN/g, "0")
    .replace(/\b(?:undefined|null)\b/g, "nothing")
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, LONGEST_SIGNATURE);
}
