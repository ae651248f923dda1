import type { Detail, Problem } from "../content/problem.js";
import { plainCommand, plainLine } from "../plain-text.js";
import { html, type Markup } from "./markup.js";

/** Each line is a block, so that a long one wraps under its own start. An excerpt marks the line at fault with `>`. */
function codeLines(text: string): Markup[] {
  return text
    .split("\n")
    .map((line) => html`<span class="${line.startsWith(">") && "at-fault"}">${line}\n</span>`);
}

function contentOf({ form, text }: Detail): Markup {
  if (form === "code") return html`${codeLines(text)}`;
  if (form !== "command") return html`${text}`;
  // The page's script shows the button, which would do nothing without it.
  return html`<code>${plainCommand(text)}</code><button class="copy" hidden>Copy</button>`;
}

/**
 * @param tools What the page's tool filter matches.
 * @param meaning What the problem's kind stands for.
 */
export function problemCard(problem: Problem, tools: string[] = [], meaning = ""): Markup {
  const { severity, kind, subject, tally, message, details } = problem;
  const toolNames = JSON.stringify(tools.map(plainLine));
  return html`<article class="card ${severity}" data-severity="${severity}" data-check="${plainLine(kind)}" data-tools="${toolNames}">
<h3><span class="badge">${severity}</span> <span title="${plainLine(meaning)}">${plainLine(kind)}</span> ${subject.map(
    (part) => html`<code>${plainLine(part)}</code> `,
  )}<span class="tally">${tally}</span></h3>
<p>${message}</p>
<dl>${details.map((one) => html`<dt>${one.label}</dt> <dd class="${one.form}">${contentOf(one)}</dd> `)}</dl></article>`;
}
