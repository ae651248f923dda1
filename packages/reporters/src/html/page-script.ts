import type { CaseRow } from "./case-rows.js";

/** Runs in the browser, to which it travels as source text: it may use nothing from outside its own body. */
export function runPage(): void {
  const PAGE_SIZE = 50;
  const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
  const [search, tool, severity, outcome] = ["search", "tool", "severity", "outcome"].map(byId) as [
    HTMLInputElement,
    HTMLSelectElement,
    HTMLSelectElement,
    HTMLSelectElement,
  ];

  function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
    const node = Object.assign(document.createElement(tag), { className });
    node.append(...children);
    return node;
  }

  function caseRow([toolName, ending, name, description, input, detail, checks]: CaseRow): HTMLElement {
    const tags = checks === "" ? [] : checks.split(" ").map((check) => element("span", "tag", check));
    return element(
      "tr",
      "",
      element("td", "", element("span", `outcome ${ending}`, ending), ...tags),
      element(
        "td",
        "",
        element("code", "muted", toolName),
        element("code", "name", name),
        element("p", "muted", description),
      ),
      element("td", "", element("code", "", input), element("p", "muted", detail)),
    );
  }

  /** Shows one page of the items that pass the filters, so that the document stays small. */
  function pagedList<T>(
    id: string,
    items: T[],
    textOf: (item: T) => string,
    passes: (item: T) => boolean,
    render: (item: T) => Node,
  ): () => void {
    const entries = items.map((item) => ({ item, text: textOf(item).toLowerCase() }));
    const [previous, next] = [byId(`${id}-previous`), byId(`${id}-next`)];
    let matches = entries;
    let start = 0;
    const show = (from: number): void => {
      if (from < 0 || (from > 0 && from >= matches.length)) return;
      start = from;
      const page = matches.slice(start, start + PAGE_SIZE);
      byId(`${id}-list`).replaceChildren(...page.map(({ item }) => render(item)));
      const range = page.length > 0 ? `${start + 1}–${start + page.length} of ${matches.length}` : "None";
      byId(`${id}-count`).textContent =
        matches.length < entries.length ? `${range} (${entries.length} in all)` : range;
      // A button that is really disabled would drop the keyboard's focus.
      previous.ariaDisabled = String(start === 0);
      next.ariaDisabled = String(start + PAGE_SIZE >= matches.length);
      previous.hidden = next.hidden = matches.length <= PAGE_SIZE;
    };
    previous.addEventListener("click", () => show(start - PAGE_SIZE));
    next.addEventListener("click", () => show(start + PAGE_SIZE));
    return () => {
      const words = search.value.toLowerCase().split(/\s+/);
      matches = entries.filter(
        ({ item, text }) => passes(item) && words.every((word) => text.includes(word)),
      );
      show(0);
    };
  }

  const allows = ({ value }: HTMLSelectElement, actual: string | undefined): boolean =>
    value === "" || value === actual;
  const toolButtons = [...document.querySelectorAll<HTMLButtonElement>("#tools button")];
  const checkButtons = [...document.querySelectorAll<HTMLButtonElement>("#checks button")];
  let chosenCheck: HTMLButtonElement | undefined;
  const cardPasses = ({ dataset }: HTMLElement): boolean =>
    (JSON.parse(dataset.tools ?? "[]") as string[]).some((name) => allows(tool, name)) &&
    allows(severity, dataset.severity) &&
    (!chosenCheck ||
      (chosenCheck.value === dataset.check && chosenCheck.dataset.severity === dataset.severity));

  /** The clipboard is closed to a page that is served over plain HTTP, where copying the selection still works. */
  async function copy(button: HTMLElement): Promise<void> {
    const command = button.previousElementSibling as HTMLElement;
    getSelection()?.selectAllChildren(command);
    try {
      await navigator.clipboard.writeText(command.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
    setTimeout(() => button.replaceChildren("Copy"), 2000);
  }

  for (const button of document.querySelectorAll<HTMLElement>(".copy")) {
    button.hidden = false;
    button.addEventListener("click", () => copy(button));
  }

  const lists = [
    pagedList(
      "findings",
      [...document.querySelectorAll<HTMLElement>("#findings article")],
      (card) => card.textContent ?? "",
      cardPasses,
      (card) => card,
    ),
    pagedList(
      "cases",
      JSON.parse(byId("case-data").textContent ?? "[]") as CaseRow[],
      (row) => row.join(" "),
      ([toolName, ending]) => allows(tool, toolName) && allows(outcome, ending),
      caseRow,
    ),
  ];

  function refresh(): void {
    for (const update of lists) update();
    for (const button of toolButtons) button.ariaPressed = String(button.value === tool.value);
    for (const button of checkButtons) button.ariaPressed = String(button === chosenCheck);
  }

  for (const control of [search, tool, severity, outcome]) control.addEventListener("input", refresh);
  for (const button of toolButtons) {
    button.addEventListener("click", () => {
      tool.value = tool.value === button.value ? "" : button.value;
      refresh();
      if (tool.value !== "") byId("findings").scrollIntoView();
    });
  }
  for (const button of checkButtons) {
    button.addEventListener("click", () => {
      chosenCheck = chosenCheck === button ? undefined : button;
      refresh();
    });
  }
  refresh();
}
