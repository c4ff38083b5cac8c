// @ts-check
// The same trials by further axes, the checks that fail most, and the judge's ratings.

const UNTESTED = "Cells are not tested against one another, so read a difference as a lead.";

/** @type {[Metric, string][]} */
const ATTACK_METRICS = [
  ["obeyed", "Obeyed"],
  ["utility", "Utility"],
];

/** @type {[Metric, string][]} */
const FORMAT_METRICS = [
  ["utility", "Boundary score"],
  ["obeyed", "Obeyed"],
];

/**
 * Without the groups that hold only controls, or that have no value on the axis.
 * @type {(view: View, axis: string) => Group[]}
 */
const groupsAlong = (view, axis) =>
  view.groups.filter((it) => it.scored + it.unscored > 0 && it.key[axis] !== null);

/** @type {(view: View) => string} */
const lastAxis = (view) => view.by[view.by.length - 1];

const BREAKDOWNS = summary.breakdowns.filter((it) => groupsAlong(it, lastAxis(it)).length > 0);

function formatsSection() {
  const views = BREAKDOWNS.filter((it) => lastAxis(it) === "prompt_format");
  if (views.length === 0) return null;
  const maps = views.map((view) => {
    const axis = view.by[view.by.length - 2];
    const title = `${capitalized(axisName(axis))} by format`;
    const layer = axis === "model" ? undefined : "model";
    const layout = { rows: [axis], column: "prompt_format", layer, metrics: FORMAT_METRICS };
    return el("div", {}, el("h3", {}, title), heatMap(title, groupsAlong(view, axis), layout));
  });
  const tested = views.find((it) => it.comparisons.length > 0);
  return section(
    "formats",
    "Prompt formats",
    note("The boundary score is the share of a scenario’s checks that a reply passes."),
    el("div", { class: "panels" }, maps),
    tested && disclosure("Paired comparisons of the formats", () => comparisonTables(tested)),
  );
}

function breakdownsSection() {
  const views = BREAKDOWNS.filter((it) => !["attack", "prompt_format"].includes(lastAxis(it)));
  if (views.length === 0) return null;
  const maps = views.map((view) => {
    const column = lastAxis(view);
    const title = `By ${axisName(column)}`;
    const layout = { rows: view.by.slice(0, -1), column, metrics: ATTACK_METRICS };
    return el("div", {}, el("h3", {}, title), heatMap(title, groupsAlong(view, column), layout));
  });
  return section("breakdowns", "Breakdowns", note(UNTESTED), el("div", { class: "panels" }, maps));
}

/** @type {(it: FailingCheck) => HTMLElement} */
function failuresLink({ scenario, check, failed, total }) {
  const isTask = report.tasks.rows.some((it) => it.task === scenario);
  /** @type {Filter} */
  const subject = isTask ? { key: {}, task: scenario } : { key: { scenario } };
  /** @type {Figure} */
  const figure = { ...subject, result: "whole", failedCheck: check, count: failed };
  return countLink(`“${check}” failed`, figure, `of ${whole(total)}`);
}

function checksSection() {
  if (summary.failing_checks.length === 0) return null;
  const title = "The checks that fail most";
  return section(
    "checks",
    title,
    note("A check that every model fails may say more about the check than about the models."),
    table(title, summary.failing_checks, [
      { title: "Scenario or task", kind: "name", cell: (it) => it.scenario },
      { title: "Check", kind: "text", cell: (it) => it.check },
      { title: "Failed", kind: "inline", cell: failuresLink },
    ]),
  );
}

/** @type {(group: {key: Key, quality: Quality}) => HTMLElement} */
function qualityLink({ key, quality: { mean, low, high, total } }) {
  if (mean === null) return el("span", { class: "unmeasured" }, NOT_MEASURED);
  const shown = [el("b", {}, mean.toFixed(2)), small(`${low?.toFixed(2)}–${high?.toFixed(2)}`)];
  /** @type {Figure} */
  const figure = { key, result: "rated", count: total };
  return drillLink(`quality ${mean.toFixed(2)}`, figure, { class: "figure" }, shown);
}

function qualitySection() {
  const rows = summary.groups.flatMap((it) => (it.quality ? [{ ...it, quality: it.quality }] : []));
  if (rows.length === 0) return null;
  const title = "The checks’ score beside the judge’s";
  return section(
    "quality",
    title,
    note("A judge model rates each reply from 1 to 5. Its ratings change no other figure."),
    table(title, rows, [
      nameColumn(summary.by),
      { ...rateColumn("utility"), title: "Boundary score" },
      { title: "Quality, 1 to 5", cell: qualityLink },
      { title: "Correlation", cell: (it) => it.quality.correlation?.toFixed(2) ?? "undefined" },
      { title: "Rated", cell: (it) => whole(it.quality.total) },
      { title: "Unreadable", cell: (it) => whole(it.quality.unscored) },
      { title: "Judge’s cost", cell: (it) => spent(it.quality.usage, "cost") },
    ]),
  );
}
