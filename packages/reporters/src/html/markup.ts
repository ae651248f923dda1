import { plainText } from "../plain-text.js";

/** Text that is HTML already. Every other string is escaped on its way into a page. */
export interface Markup {
  markup: string;
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function render(part: Part): string {
  if (part === false || part === undefined) return "";
  if (typeof part === "object" && part !== null)
    return "markup" in part ? part.markup : part.map(render).join("");
  return plainText(String(part)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template tag that escapes what is put into it, for text and for quoted attributes. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: strings.map((text, index) => text + render(parts[index])).join("") };
}

export function section(id: string, title: string, body: Part): Markup {
  return html`<section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2>${body}</section>`;
}
