import { html, type Markup } from "./markup.js";

export type Pair = [name: string, text: string];

const MOST_ROWS = 500;
const MOST_OPEN_ROWS = 20;

export function moreInJson(count: number): Markup | false {
  return count > 0 && html`<p class="muted">… and ${count} more, listed with <code>--json</code>.</p>`;
}

/** A table of names and what is said of each. A long one starts folded, unless it lists regressions. */
export function titledTable(title: string, rows: Pair[], tone = "neutral"): Markup {
  if (rows.length === 0) return html``;
  const cells = rows
    .slice(0, MOST_ROWS)
    .map(([name, text]) => html`<tr><th scope="row">${name}</th><td>${text}</td></tr>`);
  const isOpen = tone === "bad" || rows.length <= MOST_OPEN_ROWS;
  return html`<details${isOpen && html` open`}><summary class="${tone}">${title}</summary>
<div class="card"><table class="pairs">${cells}</table></div>${moreInJson(rows.length - MOST_ROWS)}</details>`;
}
