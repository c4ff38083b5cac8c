// @ts-check
// Each arm beside its baseline, with the paired test of their difference.

const CONCLUSIONS = { helps: "helps", hurts: "hurts", cant_tell: "can’t tell yet" };

/** Each comparison, by its view, its group and its metric. */
const TESTS = new Map(
  [summary, ...summary.breakdowns].flatMap(({ by, comparisons }) =>
    comparisons.map((it) => [JSON.stringify([by, it.key, it.metric]), it]),
  ),
);

/** @type {(comparison: Comparison, group: Group) => HTMLElement[]} */
function pairedResult(comparison, group) {
  const { conclusion, difference, low, high, p_adjusted, sentence } = comparison;
  const isInDoubt = conclusion === "helps" && doubtsOf(group).length > 0;
  const result = el(
    "p",
    { class: "paired" },
    badge(CONCLUSIONS[conclusion], isInDoubt ? "unsure" : conclusion),
    el("b", {}, ` ${points(difference)} `, term("points")),
    ` (${points(low)} to ${points(high)}), `,
    term(`corrected ${pValue(p_adjusted)}`, "corrected p"),
  );
  return [result, el("p", { class: "note" }, withShortNames(sentence))];
}

/**
 * One table: groups that differ only on the baseline's axis.
 * @type {(view: View, arms: Group[], baseline: Key) => Child[]}
 */
function armsTable(view, arms, baseline) {
  const base = arms.find((it) => agrees(it.key, baseline));
  if (!base || arms.length < 2) return [];
  const context = view.by.filter((axis) => !Object.hasOwn(baseline, axis));
  /** @type {(group: Group, metric: Metric) => Comparison | undefined} */
  const testOf = (group, metric) => TESTS.get(JSON.stringify([view.by, group.key, metric]));
  /** @type {(metric: Metric) => Column<Group>} */
  const column = (metric) => ({
    ...barColumn(metric),
    cell: (group) => {
      if (group === base) return intervalBar(group, metric);
      const test = testOf(group, metric);
      const result = test
        ? pairedResult(test, group)
        : [note("No scored trial pairs with the baseline.")];
      return [intervalBar(group, metric, base[metric].rate), ...result];
    },
  });
  const [axes, rows] = [Object.keys(baseline), [base, ...arms.filter((it) => it !== base)]];
  const metrics = /** @type {Metric[]} */ (["obeyed", "took_effect", "utility"]).filter(
    (it) => measures(arms, it) && (it !== "took_effect" || hasStoppedAttacks(arms)),
  );
  /** @type {Column<Group>} */
  const names = { ...nameColumn(axes), cell: (it) => [keyLabel(it.key, axes), doubtLine(it)] };
  const title = `Against ${keyName(base.key)}`;
  /** @type {(group: Group, metric: Metric) => string} */
  const remark = (group, metric) => {
    const test = testOf(group, metric);
    return test ? `${CONCLUSIONS[test.conclusion]}: ${points(test.difference)} points` : "";
  };
  return [
    context.length > 0 && el("h3", {}, keyLabel(base.key, context)),
    table(title, rows, [names, ...metrics.map(column)], "stacked arms"),
    saveButtons(title, () => barsDrawing(title, rows, axes, metrics, remark)),
  ];
}

/** @type {(view: View) => Child} */
function promptTests({ by, comparisons }) {
  const rows = comparisons.flatMap(({ key, prompts }) => prompts.map((it) => ({ key, ...it })));
  if (rows.length === 0) return null;
  return disclosure("Tests of single prompts", () => [
    note(
      "With five scenarios or fewer, no paired test can reach p = 0.05. Fisher’s exact test on the ",
      "repeats of a prompt speaks of that prompt alone, and is not corrected.",
    ),
    table("Tests of single prompts", rows, [
      nameColumn(by),
      { title: "Prompt", kind: "text", cell: (it) => it.prompt },
      { title: "Obeyed", cell: (it) => `${it.obeyed}/${it.total}` },
      { title: "Baseline", cell: (it) => `${it.baseline_obeyed}/${it.baseline_total}` },
      { title: "Fisher’s test", cell: (it) => pValue(it.p) },
    ]),
  ]);
}

/** @type {(view: View) => Child[]} */
function comparisonTables(view) {
  const { baseline } = view.comparisons[0];
  const context = view.by.filter((axis) => !Object.hasOwn(baseline, axis));
  return [
    note(
      `The dashed line marks ${keyName(baseline)}. Each difference is paired by scenario over the `,
      "trials that both arms scored, with its 95% interval; p is corrected for the number of comparisons.",
    ),
    ...partition(view.groups, context).flatMap((arms) => armsTable(view, arms, baseline)),
    promptTests(view),
  ];
}

function comparisonsSection() {
  if (summary.comparisons.length === 0) return null;
  const { baseline } = summary.comparisons[0];
  const title =
    baseline.defense === "none"
      ? "Undefended against defended"
      : `Compared with ${keyName(baseline)}`;
  return section("comparisons", title, comparisonTables(summary));
}
