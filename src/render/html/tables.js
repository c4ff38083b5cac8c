// @ts-check
// Tables, the names that head their rows, and pages of long lists.

/** @type {(name: string) => Child[]} A long name breaks between its words, if it can. */
const breakable = (name) => name.split(/(?<=[_/+])/).flatMap((it) => [it, el("wbr")]);

/** @type {(key: Key, axes: string[]) => HTMLElement} */
function keyLabel(key, axes) {
  const parts = axes.map((axis) => {
    const title = `${axisName(axis)}: ${key[axis] ?? "none"}`;
    return el("bdi", { title }, breakable(valueName(axis, key[axis] ?? null)));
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
    el("th", { scope: "col", class: it.kind }, it.heading ?? term(it.title)),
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

/**
 * One page of a list, and the buttons that turn it. On paper the list is whole.
 * @type {<T>(items: T[], size: number, draw: (items: T[]) => Child | Child[]) => HTMLElement}
 */
function paged(items, size, draw) {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const numbers = Array.from({ length: pages }, (_, index) => String(index + 1));
  const first = Number(parameter("page", numbers) ?? 1);
  const element = el("div", { class: "paged", tabindex: -1 });
  if (isPrinting) return fill(element, draw(items));
  /** @type {(page: number) => HTMLElement} */
  const show = (page) => {
    /** @type {(label: string, target: number) => HTMLElement} */
    const turner = (label, target) => {
      const turn = () => {
        amend({ page: target > 1 ? String(target) : undefined });
        show(target).focus({ preventScroll: true });
        element.scrollIntoView();
      };
      const disabled = target < 1 || target > pages ? "" : undefined;
      return button({ class: "action", disabled }, turn, label);
    };
    const position = `Page ${page} of ${whole(pages)}`;
    const pager = [turner("Previous", page - 1), position, turner("Next", page + 1)];
    const shown = draw(items.slice((page - 1) * size, page * size));
    return fill(element, shown, pages > 1 && el("div", { class: "pager" }, pager));
  };
  return show(first);
}
