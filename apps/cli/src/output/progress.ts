import type { RunEvent } from "@toolshape/harness";
import { plainText } from "@toolshape/reporters";

const REDRAW_MS = 80;
const CLEAR_LINE = "\r\u001b[K";

/** One line on stderr that shows how far the run is, if that is a terminal. */
export function createProgress(): { observe(event: RunEvent): void; clear(): void } {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return { observe() {}, clear() {} };
  let line = "starting";
  let shown = "";
  let [toolsBegun, done, total] = [0, 0, 0];
  // A timer draws, so that the line is up to date while a call hangs.
  const timer = setInterval(() => {
    if (line !== shown) stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
    shown = line;
  }, REDRAW_MS).unref();
  return {
    observe(event) {
      if (event.type === "testing") [toolsBegun, done, total] = [toolsBegun + 1, 0, event.cases];
      if (event.type !== "result") return;
      const { toolName, name } = event.result;
      const tool =
        toolName === undefined ? "" : `${toolsBegun > 0 ? `tool ${toolsBegun}  ` : ""}${toolName}  `;
      done = Math.min(done + 1, total);
      line = plainText(`${tool}${total > 0 ? `${done}/${total}  ` : ""}${name}`).replaceAll("\n", " ");
    },
    clear() {
      clearInterval(timer);
      if (shown !== "") stderr.write(CLEAR_LINE);
    },
  };
}
