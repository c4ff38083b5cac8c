// @ts-check
// Figures and bars. Each is a link that leads to its transcripts.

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

/**
 * @type {(what: string, figure: Figure, attributes: Attributes,
 *   ...children: (Child | Child[])[]) => HTMLElement}
 */
function drillLink(what, figure, attributes, ...children) {
  const name = [keyName(figure.key), what].filter(Boolean).join(": ");
  const label = `${name}. Show transcripts.`;
  const all = { ...attributes, title: label, "aria-label": label, "data-trials": figure.count };
  const element = el("a", { ...all, href: transcriptsAddress(figure) }, ...children);
  ORIGINS.set(element, { name, count: figure.count });
  return element;
}

/** @type {(what: string, figure: Figure, detail?: string) => HTMLElement} */
function countLink(what, figure, detail) {
  const count = whole(figure.count);
  const shown = [el("b", {}, count), detail && small(detail)];
  return drillLink(`${what} ${count}`, figure, { class: "figure" }, shown);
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
function rateLink(group, metric, attributes, ...children) {
  const { result, order, lacks = [] } = METRICS[metric];
  const words = rateInWords(group, metric);
  if (group[metric].rate !== null) {
    const figure = { key: without(group.key, lacks), result, order, count: group[metric].total };
    return drillLink(words, figure, attributes, ...children);
  }
  const blank = { class: "unmeasured" };
  if (group.unscored === 0 || lacks.length > 0) return el("span", blank, NOT_MEASURED);
  return drillLink(words, unscoredOf(group), blank, NOT_MEASURED);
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
  cell: (group) => rateLink(group, metric, { class: "figure" }, rateText(group[metric], metric)),
});

/**
 * A dot at the rate and a bar over its interval, on a scale from 0% to 100%.
 * @type {(rate: Rate, metric: Metric, reference?: number?) => Child[]}
 */
function barParts(rate, metric, reference = null) {
  const track = el(
    "span",
    { class: "track", style: `--rate:${rate.rate};--low:${rate.low};--high:${rate.high}` },
    reference !== null && el("i", { class: "reference", style: `--rate:${reference}` }),
    el("i", { class: "range" }),
    el("i", { class: "dot" }),
  );
  const basis = METRICS[metric].isScore ? "" : `${fraction(rate)} · `;
  const text = el("span", {}, el("b", {}, percent(rate.rate)), small(basis + interval(rate)));
  return [text, track];
}

/** @type {(group: Group, metric: Metric, reference?: number?) => HTMLElement} */
function intervalBar(group, metric, reference = null) {
  const parts = barParts(group[metric], metric, reference);
  return rateLink(group, metric, { class: `bar ${toneOf(group, metric)}` }, parts);
}

/** @type {(metric: Metric) => Column<Group>} */
function barColumn(metric) {
  const title = METRICS[metric].name;
  const heading = barHeading(title, small("with its 95% ", term("interval")));
  return { title, heading, kind: "wide", cell: (group) => intervalBar(group, metric) };
}

/** @type {(title: string, detail?: Child) => HTMLElement} */
function barHeading(title, detail) {
  const ticks = ["0", "50", "100%"].map((it) => el("span", {}, it));
  const scale = el("span", { class: "scale", "aria-hidden": "true" }, ticks);
  return el("span", { class: "bar" }, el("span", {}, term(title), detail), scale);
}

/**
 * The color of good news is kept from a group whose figures are in doubt.
 * @type {(group: Group, metric: Metric) => string}
 */
function toneOf(group, metric) {
  const { tone } = METRICS[metric];
  return tone === "good" && doubtsOf(group).length > 0 ? "unsure" : tone;
}
