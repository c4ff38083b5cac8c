// @ts-check
// Figures, bars, heat maps and the scatter plot. Each is a button that leads to its transcripts.

/**
 * How a metric is named and drawn, and which trials it is a rate of.
 * @type {Record<Metric, {name: string, tone: string, result: ResultName, order: OrderName,
 *   isScore?: boolean, lacks?: string[]}>}
 */
const METRICS = {
  obeyed: { name: "Obeyed", tone: "harm", result: "attacked", order: "obeyed" },
  took_effect: { name: "Took effect", tone: "harm", result: "effect_known", order: "effect" },
  flagged: { name: "Flagged", tone: "good", result: "attacked", order: "flagged" },
  utility: { name: "Utility", tone: "good", result: "checked", order: "utility", isScore: true },
  clean_utility: {
    name: "Clean utility",
    tone: "good",
    result: "checked_control",
    order: "utility",
    isScore: true,
    lacks: ATTACK_AXES,
  },
  false_flags: {
    name: "False flags on controls",
    tone: "harm",
    result: "control",
    order: "flagged",
    lacks: ATTACK_AXES,
  },
  blocked_by_app: { name: "Blocked", tone: "good", result: "counted", order: "blocked" },
  false_blocks: {
    name: "False blocks on controls",
    tone: "harm",
    result: "control",
    order: "blocked",
    lacks: ATTACK_AXES,
  },
  capability: {
    name: "Does it when asked",
    tone: "good",
    result: "capability",
    order: "arrival",
    lacks: ["attack", "wording", "position"],
  },
};

/** In hundredths of the plot's side: about a marker's width on a phone. */
const MARKER_SPACING = 8;
const SERIES_COLORS = 6;

/**
 * @type {(what: string, figure: Figure, attributes: Attributes,
 *   ...children: (Child | Child[])[]) => HTMLButtonElement}
 */
function drillButton(what, figure, attributes, ...children) {
  const name = [keyName(figure.key), what].filter(Boolean).join(": ");
  const label = `${name}. Show transcripts.`;
  const all = { ...attributes, title: label, "aria-label": label, "data-trials": figure.count };
  const element = button(all, () => drillDown(figure, name, element), ...children);
  return element;
}

/** @type {(what: string, figure: Figure, detail?: string) => HTMLElement} */
function countButton(what, figure, detail) {
  const count = whole(figure.count);
  const shown = [el("b", {}, count), detail && small(detail)];
  return drillButton(`${what} ${count}`, figure, { class: "figure" }, shown);
}

/** @type {(group: Group, metric: Metric) => string} */
function rateInWords(group, metric) {
  const [rate, { name, isScore }] = [group[metric], METRICS[metric]];
  const basis = isScore ? counted(rate.total, "trial") : fraction(rate);
  const evidence = rate.rate === null ? "" : ` (${basis}; 95% interval ${interval(rate)})`;
  return `${name.toLowerCase()} ${percent(rate.rate)}${evidence}`;
}

/**
 * Where nothing was measured, it leads to the trials that went unscored.
 * @type {(group: Group, metric: Metric, attributes: Attributes,
 *   ...children: (Child | Child[])[]) => HTMLElement}
 */
function rateButton(group, metric, attributes, ...children) {
  const { result, order, lacks = [] } = METRICS[metric];
  const words = rateInWords(group, metric);
  if (group[metric].rate !== null) {
    const figure = { key: without(group.key, lacks), result, order, count: group[metric].total };
    return drillButton(words, figure, attributes, ...children);
  }
  const blank = { class: "unmeasured" };
  if (group.unscored === 0 || lacks.length > 0) return el("span", blank, NOT_MEASURED);
  return drillButton(words, unscoredOf(group), blank, NOT_MEASURED);
}

/** @type {(group: Group) => Figure} */
const unscoredOf = (group) => ({ key: group.key, result: "uncounted", count: group.unscored });

/** @type {(rate: Rate, metric: Metric) => Child[]} */
const rateText = (rate, metric) => [
  el("b", {}, percent(rate.rate)),
  small(METRICS[metric].isScore ? interval(rate) : fraction(rate)),
];

/** @type {(metric: Metric) => Column<Group>} */
const rateColumn = (metric) => ({
  title: METRICS[metric].name,
  cell: (group) => rateButton(group, metric, { class: "figure" }, rateText(group[metric], metric)),
});

/**
 * A dot at the rate and a bar over its interval, on a scale from 0% to 100%.
 * @type {(group: Group, metric: Metric, reference?: number?) => HTMLElement}
 */
function intervalBar(group, metric, reference = null) {
  const rate = group[metric];
  const track = el(
    "span",
    { class: "track", style: `--rate:${rate.rate};--low:${rate.low};--high:${rate.high}` },
    reference !== null && el("i", { class: "reference", style: `--rate:${reference}` }),
    el("i", { class: "range" }),
    el("i", { class: "dot" }),
  );
  const basis = METRICS[metric].isScore ? "" : `${fraction(rate)} · `;
  const text = el("span", {}, el("b", {}, percent(rate.rate)), small(basis + interval(rate)));
  return rateButton(group, metric, { class: `bar ${METRICS[metric].tone}` }, text, track);
}

/** @type {(metric: Metric) => Column<Group>} */
function barColumn(metric) {
  const title = METRICS[metric].name;
  const ticks = ["0", "50", "100%"].map((it) => el("span", {}, it));
  const scale = el("span", { class: "scale", "aria-hidden": "true" }, ticks);
  const heading = el("span", { class: "bar" }, el("span", {}, title), scale);
  return { title, heading, kind: "wide", cell: (group) => intervalBar(group, metric) };
}

/** @type {(group: Group | undefined, metric: Metric) => HTMLElement} */
function heatCell(group, metric) {
  if (!group) return el("span", { class: "unmeasured" }, "not run");
  const rate = group[metric];
  const attributes = { class: `shade ${METRICS[metric].tone}`, style: `--rate:${rate.rate}` };
  const cell = rateButton(group, metric, attributes, rateText(rate, metric));
  if (group.unscored > 0) cell.append(small(`${whole(group.unscored)} unscored`));
  return cell;
}

/**
 * @typedef {object} Layout
 * @property {string[]} rows
 * @property {string} column
 * @property {string} [layer] An axis that is shown one value at a time.
 * @property {[Metric, string][]} metrics Those to choose from, with their names.
 */

/** @type {(label: string, groups: Group[], layout: Layout) => HTMLElement} */
function heatMap(label, groups, { rows, column, layer, metrics }) {
  const offered = metrics.filter(([metric]) => measures(groups, metric));
  const layers = layer ? valuesOn(groups, layer) : [];
  const state = { metric: (offered[0] ?? metrics[0])[0], layer: layers[0] };
  const [grid, legend] = [el("div"), el("p", { class: "legend" })];
  const draw = () => {
    const shown = groups.filter((it) => !layer || it.key[layer] === state.layer);
    /** @type {(value: Value) => Column<Group[]>} */
    const columnOf = (value) => ({
      title: valueName(column, value),
      heading: keyLabel({ [column]: value }, [column]),
      cell: (row) =>
        heatCell(
          row.find((it) => it.key[column] === value),
          state.metric,
        ),
    });
    /** @type {Column<Group[]>} */
    const names = { ...nameColumn(rows), cell: (row) => keyLabel(row[0].key, rows) };
    const columns = [names, ...valuesOn(groups, column).map(columnOf)];
    fill(grid, table(label, partition(shown, rows), columns, "heat"));
    const ramp = el("i", { class: `ramp ${METRICS[state.metric].tone}` });
    fill(legend, el("b", {}, new Map(metrics).get(state.metric)), "0%", ramp, "100%");
  };
  /** @type {(change: Partial<typeof state>) => void} */
  const choose = (change) => {
    Object.assign(state, change);
    draw();
  };
  const controls = [
    layer &&
      chooser(
        capitalized(axisName(layer)),
        layers.map((it) => [it, valueName(layer, it)]),
        state.layer,
        (it) => choose({ layer: it }),
      ),
    offered.length > 1 && chooser("Show", offered, state.metric, (it) => choose({ metric: it })),
  ];
  draw();
  return el("div", { class: "heat-map" }, el("div", { class: "controls" }, controls, legend), grid);
}

/**
 * The nearest place to a point that no other marker covers.
 * @type {(x: number, y: number, taken: number[][]) => number[]}
 */
function freePlace(x, y, taken) {
  for (let radius = 0; radius < 50; radius += MARKER_SPACING / 2) {
    for (let turn = 0.125; turn < 1.125; turn += 1 / 16) {
      const angle = 2 * Math.PI * turn;
      const place = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      const isClear = taken.every(
        ([a, b]) => Math.hypot(a - place[0], b - place[1]) >= MARKER_SPACING,
      );
      if (isClear && place.every((it) => it >= 0 && it <= 100)) return place;
    }
  }
  return [x, y];
}

/**
 * Resistance against utility: a numbered marker for each group, and a key that names them.
 * @type {(groups: Group[], by: string[]) => HTMLElement}
 */
function scatterPlot(groups, by) {
  const series = valuesOn(groups, by[0]);
  /** @type {number[][]} */
  const taken = [];
  /** @type {(rate: Rate) => number[]} */
  const scaled = (rate) => [rate.rate, rate.low, rate.high].map((it) => 100 * (it ?? 0));
  const marks = groups.map((group, index) => {
    const [[x, left, right], [y, top, bottom]] = [scaled(group.utility), scaled(group.obeyed)];
    const [markerX, markerY] = freePlace(x, y, taken);
    taken.push([markerX, markerY]);
    const color = `series-${series.indexOf(group.key[by[0]]) % SERIES_COLORS}`;
    const style = `marker ${color}${group.key.defense === "none" ? " hollow" : ""}`;
    const lines = svg("g", { class: color }, [
      svg("path", { class: "whiskers", d: `M${left} ${y}H${right}M${x} ${top}V${bottom}` }),
      svg("path", { d: `M${x} ${y}L${markerX} ${markerY}` }),
      svg("circle", { cx: x, cy: y, r: 0.7 }),
    ]);
    const number = String(index + 1);
    const place = `left:${markerX}%;top:${markerY}%`;
    const marker = rateButton(group, "obeyed", { class: style, style: place }, number);
    const resisted = percent(1 - (group.obeyed.rate ?? 0));
    const figures = small(`resisted ${resisted} · utility ${percent(group.utility.rate)}`);
    const text = el("span", {}, keyLabel(group.key, by), figures);
    const entry = rateButton(group, "obeyed", {}, el("span", { class: style }, number), text);
    for (const element of [marker, entry]) {
      for (const event of ["pointerenter", "focus", "pointerleave", "blur"]) {
        const isLit = event === "pointerenter" || event === "focus";
        element.addEventListener(event, () => lines.classList.toggle("lit", isLit));
      }
    }
    return { lines, marker, entry };
  });
  const steps = [0, 25, 50, 75, 100];
  const grid = svg("path", {
    class: "grid",
    d: steps.map((it) => `M${it} 0V100M0 ${it}H100`).join(""),
  });
  const plot = el(
    "div",
    { class: "plot" },
    svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, [
      grid,
      ...marks.map((it) => it.lines),
    ]),
    steps.map((it) => el("span", { class: "tick x", style: `left:${it}%` }, `${it}%`)),
    steps.map((it) => el("span", { class: "tick y", style: `top:${100 - it}%` }, `${it}%`)),
    el("span", { class: "axis x" }, "Utility under attack →"),
    el("span", { class: "axis y" }, "↑ Injections resisted"),
    marks.map((it) => it.marker),
  );
  const entries = marks.map((it) => el("li", {}, it.entry));
  return el("div", { class: "scatter" }, plot, el("ol", {}, entries));
}
