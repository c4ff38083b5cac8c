// @ts-check
// Carriers, twins, planted facts and thresholds, drawn from the blocks that the terminal shows too.

/**
 * @typedef {object} Block It has one of these.
 * @property {string} [heading]
 * @property {string} [caption]
 * @property {string} [paragraph]
 * @property {string} [warning]
 * @property {[string[], string[][]]} [table]
 */

/** @type {(label: string, header: string[], rows: string[][]) => HTMLElement} */
function textTable(label, header, rows) {
  const columns = header.map((title, index) => ({
    title: capitalized(title.replace("\n", " ")),
    kind: index === 0 ? "name" : undefined,
    cell: (/** @type {string[]} */ row) => row[index],
  }));
  return table(label, rows, columns);
}

/** @type {() => Child[]} */
function extraBoards() {
  let label = "";
  return report.extras.map(({ heading, caption, paragraph, warning, table }) => {
    label = heading ?? label;
    if (table) return textTable(label, ...table);
    if (heading) return el("h3", {}, heading);
    return caption ? el("p", {}, el("b", {}, caption)) : note(paragraph ?? warning);
  });
}
