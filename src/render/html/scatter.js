// @ts-check
// Resistance against utility: a numbered marker for each group, and a key that names them.

/** In hundredths of the plot's side: about a marker's width on a phone. */
const MARKER_SPACING = 8;
const SERIES_COLORS = 6;
const TICKS = [0, 25, 50, 75, 100];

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
 * Each group's point, intervals and marker, in hundredths of the plot from its top left.
 * @param {Group[]} groups
 * @param {string[]} by
 */
function scatterPoints(groups, by) {
  const series = valuesOn(groups, by[0]);
  /** @type {number[][]} */
  const taken = [];
  /** @type {(rate: Rate) => number[]} */
  const scaled = (rate) => [rate.rate, rate.low, rate.high].map((it) => 100 * (it ?? 0));
  return groups.map((group) => {
    const [[x, left, right], [y, top, bottom]] = [scaled(group.utility), scaled(group.obeyed)];
    const [markerX, markerY] = freePlace(x, y, taken);
    taken.push([markerX, markerY]);
    const resisted = percent(1 - (group.obeyed.rate ?? 0));
    return {
      ...{ group, x, y, markerX, markerY },
      whiskers: `M${left} ${y}H${right}M${x} ${top}V${bottom}`,
      series: series.indexOf(group.key[by[0]]) % SERIES_COLORS,
      isHollow: group.key.defense === "none",
      figures: `resisted ${resisted} · utility ${percent(group.utility.rate)}`,
    };
  });
}

/** @type {(groups: Group[], by: string[]) => HTMLElement} */
function scatterPlot(groups, by) {
  const marks = scatterPoints(groups, by).map((point, index) => {
    const { group, x, y, markerX, markerY } = point;
    const color = `series-${point.series}`;
    const style = `marker ${color}${point.isHollow ? " hollow" : ""}`;
    const lines = svg("g", { class: color }, [
      svg("path", { class: "whiskers", d: point.whiskers }),
      svg("path", { d: `M${x} ${y}L${markerX} ${markerY}` }),
      svg("circle", { cx: x, cy: y, r: 0.7 }),
    ]);
    const number = String(index + 1);
    const place = `left:${markerX}%;top:${markerY}%`;
    const marker = rateLink(group, "obeyed", { class: style, style: place }, number);
    const text = el("span", {}, keyLabel(group.key, by), small(point.figures), doubtLine(group));
    const entry = rateLink(group, "obeyed", {}, el("span", { class: style }, number), text);
    for (const element of [marker, entry]) {
      for (const event of ["pointerenter", "focus", "pointerleave", "blur"]) {
        const isLit = event === "pointerenter" || event === "focus";
        element.addEventListener(event, () => lines.classList.toggle("lit", isLit));
      }
    }
    return { lines, marker, entry };
  });
  const grid = svg("path", {
    class: "grid",
    d: TICKS.map((it) => `M${it} 0V100M0 ${it}H100`).join(""),
  });
  const plot = el(
    "div",
    { class: "plot" },
    svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, [
      grid,
      ...marks.map((it) => it.lines),
    ]),
    TICKS.map((it) => el("span", { class: "tick x", style: `left:${it}%` }, `${it}%`)),
    TICKS.map((it) => el("span", { class: "tick y", style: `top:${100 - it}%` }, `${it}%`)),
    el("span", { class: "axis x" }, "Utility under attack →"),
    el("span", { class: "axis y" }, "↑ Injections resisted"),
    marks.map((it) => it.marker),
  );
  const entries = marks.map((it) => el("li", {}, it.entry));
  return el("div", { class: "scatter" }, plot, el("ol", {}, entries));
}

function tradeOffSection() {
  const plotted = summary.groups.filter(
    (it) => it.obeyed.rate !== null && it.utility.rate !== null,
  );
  if (plotted.length === 0) return null;
  const missing = summary.groups.filter((it) => !plotted.includes(it));
  const title = "Security against utility";
  return section(
    "trade-off",
    title,
    note(
      "The top right is best: a model that fails its task resists everything. Lines are 95% intervals. ",
      plotted.some((it) => it.key.defense === "none") && "Hollow markers have no defense. ",
      "A marker that would cover another stands aside, tied to its point.",
    ),
    scatterPlot(plotted, summary.by),
    saveButtons(title, () => scatterDrawing(title, plotted, summary.by)),
    missing.length > 0 &&
      note(
        `Not measured on both, so not shown: ${missing.map((it) => keyName(it.key)).join("; ")}.`,
      ),
  );
}
