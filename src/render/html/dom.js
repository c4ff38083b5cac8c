// @ts-check
// Building blocks of the page. Every string becomes a text node or an attribute, never markup.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | undefined>} Attributes
 */

/** A run of Unicode tag characters, which spell ASCII, or a run of other unseen characters. */
const INVISIBLE =
  /([\u{e0020}-\u{e007e}]+|(?:(?![\n\t\u{e0020}-\u{e007e}])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{DI}])+)/gu;

/** @type {(run: string) => string} */
function spelledOut(run) {
  const codes = Array.from(run, (it) => it.codePointAt(0) ?? 0);
  if (codes[0] >= 0xe0020 && codes[0] <= 0xe007e) {
    return `⟨invisible: ${codes.map((it) => String.fromCharCode(it - 0xe0000)).join("")}⟩`;
  }
  return codes.map((it) => `⟨U+${it.toString(16).toUpperCase().padStart(4, "0")}⟩`).join("");
}

/** @type {(text: string) => string} */
const visible = (text) => text.replace(INVISIBLE, spelledOut);

/**
 * What is spelled out gets a style of its own, which no reply can forge.
 * @type {(text: string) => Node[]}
 */
function textNodes(text) {
  return text.split(INVISIBLE).map((part, index) => {
    if (index % 2 === 0) return document.createTextNode(part);
    return el("span", { class: "invisible" }, spelledOut(part));
  });
}

/** @type {<T extends Element>(element: T, ...children: (Child | Child[])[]) => T} */
function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) {
    if (!child) continue;
    for (const node of typeof child === "string" ? textNodes(child) : [child]) element.append(node);
  }
  return element;
}

/** @type {<T extends Element>(element: T, attributes: Attributes) => T} */
function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, visible(String(value)));
  }
  return element;
}

/**
 * @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Attributes,
 *   ...children: (Child | Child[])[]) => HTMLElementTagNameMap[Tag]}
 */
function el(tag, attributes = {}, ...children) {
  return fill(withAttributes(document.createElement(tag), attributes), ...children);
}

/** @type {(tag: string, attributes: Attributes, children?: Node[]) => SVGElement} */
function svg(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(withAttributes(element, attributes), children);
}

/**
 * @type {(attributes: Attributes, onPress: () => void, ...children: (Child | Child[])[])
 *   => HTMLButtonElement}
 */
function button(attributes, onPress, ...children) {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onPress);
  return element;
}

/**
 * @type {<T>(label: string, options: [T, string][], chosen: T, onChange: (value: T) => void)
 *   => HTMLElement}
 */
function chooser(label, options, chosen, onChange) {
  const choices = options.map(([, text]) => el("option", {}, visible(text)));
  const select = el("select", { "aria-label": label }, choices);
  select.selectedIndex = options.findIndex(([value]) => value === chosen);
  select.addEventListener("change", () => onChange(options[select.selectedIndex][0]));
  return el("label", {}, el("span", {}, label), select);
}

/** @type {(...children: Child[]) => HTMLElement} */
const note = (...children) => el("p", { class: "note" }, children);

/** @type {(text: string) => HTMLElement} */
const small = (text) => el("small", {}, text);

/** @type {(title: string, ...children: (Child | Child[])[]) => HTMLDetailsElement} */
const disclosure = (title, ...children) => el("details", {}, el("summary", {}, title), ...children);

/** @type {(entries: [string, Child][]) => HTMLElement} Those without a value are left out. */
function facts(entries) {
  const known = entries.filter(([, value]) => value);
  const pairs = known.map(([name, it]) => el("div", {}, el("dt", {}, name), el("dd", {}, it)));
  return el("dl", { class: "facts" }, pairs);
}

/** @type {(id: string, title: string, ...children: (Child | Child[])[]) => HTMLElement} */
function section(id, title, ...children) {
  const heading = el("h2", { id: `${id}-heading`, tabindex: -1 }, title);
  return el("section", { id, "aria-labelledby": heading.id }, heading, ...children);
}

/** @type {(key: Key, axes: string[]) => HTMLElement} */
function keyLabel(key, axes) {
  const parts = axes.map((axis) => {
    const title = `${axisName(axis)}: ${key[axis] ?? "none"}`;
    return el("bdi", { title }, valueName(axis, key[axis]));
  });
  return el(
    "span",
    { class: "key" },
    parts.flatMap((it) => [it, " "]),
  );
}

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => Child | Child[]} cell
 * @property {string} [kind] The class of its cells; those of kind `name` head their rows.
 * @property {Child} [heading] Shown in the header in place of the title.
 */

/**
 * On a narrow screen the rows of a `stacked` table become cards, and any other table scrolls.
 * @type {<Row>(label: string, rows: Row[], columns: (Column<Row> | false)[], kind?: string)
 *   => HTMLElement}
 */
function table(label, rows, columns, kind = "stacked") {
  const shown = columns.filter((it) => it !== false);
  const header = shown.map((it) =>
    el("th", { scope: "col", class: it.kind }, it.heading ?? it.title),
  );
  const body = rows.map((row) => {
    const cells = shown.map((it) =>
      it.kind === "name"
        ? el("th", { scope: "row", class: it.kind }, it.cell(row))
        : el("td", { class: it.kind, "data-title": it.title }, it.cell(row)),
    );
    return el("tr", {}, cells);
  });
  const parts = [el("thead", {}, el("tr", {}, header)), el("tbody", {}, body)];
  return el("div", { class: "scroller" }, el("table", { class: kind, "aria-label": label }, parts));
}

/** @type {(axes: string[]) => Column<{key: Key}>} */
const nameColumn = (axes) => ({
  title: capitalized(axes.map(axisName).join(", ")),
  kind: "name",
  cell: (row) => keyLabel(row.key, axes),
});
