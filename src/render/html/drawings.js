// @ts-check
// The charts as standalone SVG: shapes and text with their styles as attributes, always on white.

/** @type {Record<string, string>} */
const INKS = {
  ink: "#1a1e23",
  muted: "#59626d",
  rule: "#d5d9de",
  panel: "#f5f6f7",
  harm: "#b9480a",
  good: "#1464a8",
  unsure: "#7d5a00",
};
/** @type {Record<string, string>} */
const SHADES = { harm: "#f28e4e", good: "#6aaee6", unsure: "#c9b98a" };
const SERIES_INKS = ["#0072b2", "#b85400", "#007d5b", "#a34f7f", "#59626d", "#806b00"];
const DRAWING_FONT = "Helvetica, Arial, sans-serif";
const DRAWING_MARGIN = 24;
const FINE = { "font-size": 11, fill: INKS.muted };
const CENTERED = { "text-anchor": "middle" };

/** @type {(x: number, y: number, text: string, style?: Attributes) => SVGElement} */
const caption = (x, y, text, style = {}) => svg("text", { x, y, ...style }, text);

/** @type {(texts: string[], size?: number) => number} With room for another machine's font. */
function widest(texts, size = 13) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));
  ruler.font = `${size}px ${DRAWING_FONT}`;
  const widths = texts.map((it) => ruler.measureText(visible(it)).width);
  return Math.ceil(1.1 * widths.reduce((a, b) => Math.max(a, b), 0));
}

/** @type {(title: string, legend: string[], size: number[], shapes: SVGElement[]) => SVGElement} */
function framed(title, legend, [innerWidth, innerHeight], shapes) {
  const [margin, top, lines] = [DRAWING_MARGIN, 56, [...legend, `fencepost · ${SUBJECT}`]];
  const width = 2 * margin + Math.max(innerWidth, widest([title], 17), widest(lines, 11));
  const height = top + innerHeight + 16 * lines.length + margin + 8;
  const font = { "font-family": DRAWING_FONT, "font-size": 13, fill: INKS.ink };
  return svg("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", ...font }, [
    svg("title", {}, title),
    svg("rect", { width, height, fill: "#fff" }),
    caption(margin, margin + 12, title, { "font-size": 16, "font-weight": "bold" }),
    svg("g", { transform: `translate(${margin} ${top})` }, shapes),
    ...lines.map((it, index) => caption(margin, top + innerHeight + 24 + 16 * index, it, FINE)),
  ]);
}

/** @type {(groups: Group[]) => string[]} */
const doubtLegend = (groups) =>
  groups.some((it) => it.unscored > 0 || doubtsOf(it).length > 0)
    ? [
        "Unscored trials are in no rate. Where they are many, or the task often fails, a low rate is not safety.",
      ]
    : [];

/**
 * @type {(title: string, groups: Group[], axes: string[], metrics: Metric[],
 *   remark?: (group: Group, metric: Metric) => string) => SVGElement}
 */
function barsDrawing(title, groups, axes, metrics, remark = () => "") {
  const [rowHeight, top, textWidth, scale] = [42, 24, 150, 260];
  const names = groups.map((it) => keyName(it.key, axes));
  const doubts = groups.map((it) => doubtText(doubtsOf(it)));
  const left = Math.max(widest(names), widest(doubts, 11)) + 20;
  const [panelWidth, bottom] = [textWidth + scale + 40, top + rowHeight * groups.length];
  const labels = names.flatMap((name, row) => [
    caption(0, top + rowHeight * row + 18, name),
    caption(0, top + rowHeight * row + 32, doubts[row], { ...FINE, fill: INKS.unsure }),
  ]);
  const panels = metrics.map((metric, panel) => {
    const x = (/** @type {number?} */ rate) => textWidth + scale * (rate ?? 0);
    const grid = TICKS.flatMap((it) => [
      svg("path", { d: `M${x(it / 100)} ${top}V${bottom}`, stroke: INKS.rule }),
      caption(x(it / 100), top - 8, `${it}%`, { ...FINE, ...CENTERED }),
    ]);
    const bars = groups.flatMap((group, row) => {
      const [rate, y, ink] = [
        group[metric],
        top + rowHeight * row + 14,
        INKS[toneOf(group, metric)],
      ];
      const value = caption(0, y + 4, percent(rate.rate));
      if (rate.rate === null) return [value];
      const basis = METRICS[metric].isScore ? "" : `${fraction(rate)} · `;
      const range = { stroke: ink, "stroke-width": 6, opacity: 0.45 };
      return [
        value,
        caption(0, y + 18, rate.low === null ? fraction(rate) : basis + interval(rate), FINE),
        svg("path", { d: `M${x(rate.low)} ${y}H${x(rate.high)}`, ...range }),
        svg("circle", { cx: x(rate.rate), cy: y, r: 5.5, fill: ink }),
        caption(x(0) + 4, y + 18, remark(group, metric), FINE),
      ];
    });
    const heading = caption(0, top - 8, METRICS[metric].name, { "font-weight": "bold" });
    const transform = `translate(${left + panelWidth * panel})`;
    return svg("g", { transform }, [heading, ...grid, ...bars]);
  });
  const meaning = groups.some((it) => it[metrics[0]].low !== null)
    ? "A dot is the rate, and a bar its 95% interval over scenarios."
    : "A dot is the share of scored trials, with no interval.";
  const legend = [meaning, ...doubtLegend(groups)];
  return framed(
    title,
    legend,
    [left + panelWidth * metrics.length, bottom],
    [...labels, ...panels],
  );
}

/** @type {(title: string, grid: Grid) => SVGElement} */
function heatDrawing(title, { rows, column, values, groups, metric }) {
  const lines = partition(groups, rows);
  const [names, heads] = [
    lines.map((it) => keyName(it[0].key, rows)),
    values.map((it) => valueName(column, it)),
  ];
  const [left, top, width, height] = [
    widest(names) + 16,
    20,
    Math.max(104, widest(heads, 11) + 12),
    54,
  ];
  /** @type {(box: Attributes, tone: string, rate: number) => SVGElement[]} */
  const shaded = (box, tone, rate) => [
    svg("rect", { ...box, fill: INKS.panel }),
    svg("rect", { ...box, fill: SHADES[tone], opacity: rate }),
  ];
  const cells = lines.flatMap((line, row) =>
    values.flatMap((value, place) => {
      const group = line.find((it) => it.key[column] === value);
      const box = {
        x: left + width * place,
        y: top + height * row,
        width: width - 2,
        height: height - 2,
      };
      /** @type {(down: number, text: string, size: number) => SVGElement} */
      const write = (down, text, size) =>
        caption(box.x + width / 2, box.y + down, text, { "font-size": size, ...CENTERED });
      const rate = group?.[metric];
      if (!group || !rate || rate.rate === null) {
        const outline = { fill: "none", stroke: INKS.muted, "stroke-dasharray": "2 3" };
        return [
          svg("rect", { ...box, ...outline }),
          write(30, group ? NOT_MEASURED : "not run", 11),
        ];
      }
      return [
        ...shaded(box, toneOf(group, metric), rate.rate),
        write(19, percent(rate.rate), 13),
        write(33, METRICS[metric].isScore ? interval(rate) : fraction(rate), 11),
        write(46, cellDoubt(group), 11),
      ];
    }),
  );
  const bottom = top + height * lines.length;
  const ramp = TICKS.flatMap((it, index) => [
    ...shaded(
      { x: left + 44 * index, y: bottom + 12, width: 44, height: 10 },
      METRICS[metric].tone,
      it / 100,
    ),
    caption(left + 44 * index + 22, bottom + 36, `${it}%`, { ...FINE, ...CENTERED }),
  ]);
  const labels = [
    ...names.map((it, row) => caption(0, top + height * row + 30, it)),
    ...heads.map((it, place) =>
      caption(left + width * (place + 0.5), 10, it, { ...FINE, ...CENTERED }),
    ),
  ];
  const size = [left + Math.max(width * values.length, 44 * TICKS.length), bottom + 40];
  return framed(title, [UNTESTED, ...doubtLegend(groups)], size, [...labels, ...cells, ...ramp]);
}

/** @type {(title: string, groups: Group[], by: string[]) => SVGElement} */
function scatterDrawing(title, groups, by) {
  const [left, top, unit, keyRow] = [52, 32, 4, 36];
  const [side, all] = [100 * unit, scatterPoints(groups, by)];
  const keyLeft = left + side + 48;
  /** @type {(x: number, y: number, index: number) => SVGElement[]} */
  const marker = (x, y, index) => {
    const { series, isHollow } = all[index];
    const [ink, edge] = [SERIES_INKS[series], { "stroke-width": 2 }];
    return [
      svg("circle", { cx: x, cy: y, r: 11, fill: isHollow ? "#fff" : ink, stroke: ink, ...edge }),
      caption(x, y + 4, String(index + 1), {
        ...FINE,
        ...CENTERED,
        fill: isHollow ? INKS.ink : "#fff",
      }),
    ];
  };
  const plot = svg(
    "g",
    { transform: `translate(${left} ${top}) scale(${unit})`, "stroke-width": 1 / unit },
    [
      svg("path", { d: TICKS.map((it) => `M${it} 0V100M0 ${it}H100`).join(""), stroke: INKS.rule }),
      ...all.flatMap(({ x, y, markerX, markerY, whiskers, series }) => [
        svg("path", { d: whiskers, stroke: SERIES_INKS[series], opacity: 0.5 }),
        svg("path", { d: `M${x} ${y}L${markerX} ${markerY}`, stroke: SERIES_INKS[series] }),
        svg("circle", { cx: x, cy: y, r: 0.7, fill: SERIES_INKS[series] }),
      ]),
    ],
  );
  const names = groups.map((it) => keyName(it.key, by));
  const details = all.map((it) => `${it.figures} ${doubtText(doubtsOf(it.group))}`);
  const shapes = [
    plot,
    caption(0, 8, "↑ Injections resisted"),
    caption(left + side, top + side + 48, "Utility under attack →", { "text-anchor": "end" }),
    ...TICKS.flatMap((it) => [
      caption(left + unit * it, top + side + 26, `${it}%`, { ...FINE, ...CENTERED }),
      caption(left - 16, top + side - unit * it + 4, `${it}%`, { ...FINE, "text-anchor": "end" }),
    ]),
    ...all.flatMap(({ markerX, markerY }, index) => [
      ...marker(left + unit * markerX, top + unit * markerY, index),
      ...marker(keyLeft, top + keyRow * index, index),
      caption(keyLeft + 20, top + keyRow * index - 1, names[index]),
      caption(keyLeft + 20, top + keyRow * index + 13, details[index], FINE),
    ]),
  ];
  const width = keyLeft + 20 + Math.max(widest(names), widest(details, 11));
  const hollow = all.some((it) => it.isHollow) ? " Hollow markers have no defense." : "";
  const legend = [
    `The top right is best. Lines are 95% intervals.${hollow}`,
    ...doubtLegend(groups),
  ];
  return framed(title, legend, [width, top + Math.max(side + 52, keyRow * all.length)], shapes);
}
