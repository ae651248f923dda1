import { plainLine } from "../plain-text.js";
import { html, type Markup } from "./markup.js";

export function select(id: string, label: string, values: readonly string[]): Markup {
  const options = values.map(plainLine).map((value) => html`<option value="${value}">${value}</option>`);
  return html`<label>${label} <select id="${id}"><option value="">all</option>${options}</select></label>`;
}

/** A list's own filter, and the count and buttons with which the page's script pages it. */
export function toolbar(id: string, filter: Markup): Markup {
  return html`<div class="toolbar">${filter}<span id="${id}-count" role="status"></span>
<button id="${id}-previous" hidden>Previous</button><button id="${id}-next" hidden>Next</button></div>`;
}

/** The filters that the findings and the cases share. */
export function sharedFilters(toolNames: string[]): Markup {
  return html`<div class="filters" role="search">
<input id="search" type="search" placeholder="Search" aria-label="Search findings and cases">
${select("tool", "Tool", toolNames)}</div>`;
}
