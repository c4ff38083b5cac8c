// @ts-check
// Heat maps: one rate for each pair of values on two axes.

/**
 * @typedef {object} Layout
 * @property {string[]} rows
 * @property {string} column
 * @property {string} [layer] An axis that is shown one value at a time.
 * @property {[Metric, string][]} metrics Those to choose from, with their names.
 * @typedef {{rows: string[], column: string, values: Value[], groups: Group[], metric: Metric}} Grid
 */

const MOST_COLUMNS_PRINTED = 7;

/** @type {(group: Group) => string} What a cell's rate leaves out. */
function cellDoubt({ unscored, utility, clean_utility }) {
  if (unscored > 0) return `${whole(unscored)} unscored`;
  return failsItsTask(utility.rate, clean_utility.rate) ? "task often fails" : "";
}

/** @type {(group: Group | undefined, metric: Metric) => HTMLElement} */
function heatCell(group, metric) {
  if (!group) return el("span", { class: "unmeasured" }, "not run");
  const [rate, doubt] = [group[metric], cellDoubt(group)];
  const attributes = { class: `shade ${toneOf(group, metric)}`, style: `--rate:${rate.rate}` };
  const cell = rateLink(group, metric, attributes, rateText(rate, metric));
  if (doubt) cell.append(small(`⚠ ${doubt}`));
  return cell;
}

/** @type {(label: string, grid: Grid) => HTMLElement} */
function heatTable(label, { rows, column, values, groups, metric }) {
  /** @type {(value: Value) => Column<Group[]>} */
  const columnOf = (value) => ({
    title: valueName(column, value),
    heading: keyLabel({ [column]: value }, [column]),
    cell: (row) =>
      heatCell(
        row.find((it) => it.key[column] === value),
        metric,
      ),
  });
  /** @type {Column<Group[]>} */
  const names = { ...nameColumn(rows), cell: (row) => keyLabel(row[0].key, rows) };
  return table(label, partition(groups, rows), [names, ...values.map(columnOf)], "heat");
}

/** @type {(label: string, groups: Group[], layout: Layout) => HTMLElement} */
function heatMap(label, groups, { rows, column, layer, metrics }) {
  const measured = metrics.filter(([metric]) => measures(groups, metric));
  const offered = measured.length > 0 ? measured : metrics.slice(0, 1);
  const layers = layer ? valuesOn(groups, layer) : [null];
  const prefix = label.toLowerCase().replaceAll(" ", "-");
  const [metricName, layerName] = [`${prefix}.show`, `${prefix}.${layer}`];

  /** @type {(value: Value) => Child[]} */
  const drawLayer = (value) => {
    const chosen = parameter(
      metricName,
      offered.map(([it]) => it),
    );
    const [metric, name] = offered.find(([it]) => it === chosen) ?? offered[0];
    const shown = groups.filter((it) => !layer || it.key[layer] === value);
    const grid = { rows, column, values: valuesOn(shown, column), groups: shown, metric };
    const place = layer ? `, with ${valueName(layer, value)}` : "";
    const title = `${label}: ${name.toLowerCase()}${place}`;
    // Paper can't scroll, so a wide map is cut into several.
    const size = isPrinting ? MOST_COLUMNS_PRINTED : Infinity;
    const parts = grouped(grid.values, (it) => Math.floor(grid.values.indexOf(it) / size));
    const ramp = el("i", { class: `ramp ${METRICS[metric].tone}` });
    return [
      el("p", { class: "legend" }, el("b", {}, term(name), place), "0%", ramp, "100%"),
      ...[...parts.values()].map((values) => heatTable(label, { ...grid, values })),
      saveButtons(title, () => heatDrawing(title, grid)),
    ];
  };
  if (isPrinting) return el("div", { class: "heat-map" }, layers.flatMap(drawLayer));

  const map = el("div");
  const draw = () => {
    const chosen = valueParameter(layerName, layers);
    fill(map, drawLayer(chosen === undefined ? layers[0] : chosen));
  };
  const controls = [
    layer &&
      layers.length > 1 &&
      parameterChooser(capitalized(axisName(layer)), layerName, valueOptions(layer, layers), draw),
    offered.length > 1 && parameterChooser("Show", metricName, offered, draw),
  ];
  draw();
  return el("div", { class: "heat-map" }, el("div", { class: "controls" }, controls), map);
}
