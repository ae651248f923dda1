import type { ToolTable } from "@toolshape/core";
import { costOf, judgesOf, REFUSED, toolRowsOf } from "../content/tool-table.js";
import { html, type Markup, section } from "./markup.js";

export function toolTableSection(table: ToolTable): Markup {
  const judges = judgesOf(table);
  const head = ["Tool", "Tokens", ...judges].map((title) => html`<th scope="col">${title}</th>`);
  const rows = toolRowsOf(table).map(
    ({ name, tokens, marks }) =>
      html`<tr><th scope="row">${name}</th><td data-label="Tokens">${tokens}</td>${marks.map(
        (mark, column) =>
          html`<td data-label="${judges[column]}" class="${mark === REFUSED ? "bad" : "good"}">${mark}</td>`,
      )}</tr>`,
  );
  return section("tools", "Tools by client", [
    html`<p>${costOf(table)}.</p>`,
    html`<div class="card"><table class="chart"><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table></div>`,
  ]);
}
