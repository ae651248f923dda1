import type { Detail, Problem } from "../content/problem.js";
import { plainCommand, plainLine } from "../plain-text.js";
import { html, type Markup } from "./markup.js";

function detailRow({ label, form, text }: Detail): Markup {
  return html`<dt>${label}</dt> <dd class="${form}">${form === "command" ? plainCommand(text) : text}</dd> `;
}

/** `tool` is what the page's tool filter matches, and `meaning` says what the problem's kind stands for. */
export function problemCard(problem: Problem, tool = "", meaning = ""): Markup {
  const { severity, kind, subject, tally, message, details } = problem;
  return html`<article class="card ${severity}" data-severity="${severity}" data-tool="${plainLine(tool)}">
<h3><span class="badge">${severity}</span> <span title="${plainLine(meaning)}">${plainLine(kind)}</span> ${subject.map(
    (part) => html`<code>${plainLine(part)}</code> `,
  )}<span class="tally">${tally}</span></h3>
<p>${message}</p>
<dl>${details.map(detailRow)}</dl></article>`;
}
