// @ts-check
// Each arm beside its baseline, with the paired test of their difference.

const CONCLUSIONS = { helps: "✓ helps", hurts: "✕ hurts", cant_tell: "can’t tell yet" };

/** Each comparison, by its view, its group and its metric. */
const TESTS = new Map(
  [summary, ...summary.breakdowns].flatMap(({ by, comparisons }) =>
    comparisons.map((it) => [JSON.stringify([by, it.key, it.metric]), it]),
  ),
);

/** @type {(comparison: Comparison) => HTMLElement[]} */
function pairedResult(comparison) {
  const { conclusion, difference, low, high, p_adjusted, sentence } = comparison;
  const result = el(
    "p",
    { class: "paired" },
    el("span", { class: `badge ${conclusion}` }, CONCLUSIONS[conclusion]),
    el("b", {}, ` ${points(difference)} points `),
    `(${points(low)} to ${points(high)}), corrected ${pValue(p_adjusted)}`,
  );
  return [result, note(withShortNames(sentence))];
}

/**
 * One table: groups that differ only on the baseline's axis.
 * @type {(view: View, arms: Group[], baseline: Key) => Child[]}
 */
function armsTable(view, arms, baseline) {
  const base = arms.find((it) => agrees(it.key, baseline));
  if (!base || arms.length < 2) return [];
  const context = view.by.filter((axis) => !Object.hasOwn(baseline, axis));
  /** @type {(metric: Metric) => Column<Group> | false} */
  const column = (metric) =>
    measures(arms, metric) && {
      ...barColumn(metric),
      cell: (group) => {
        if (group === base) return intervalBar(group, metric);
        const test = TESTS.get(JSON.stringify([view.by, group.key, metric]));
        const result = test
          ? pairedResult(test)
          : [note("No scored trial pairs with the baseline.")];
        return [intervalBar(group, metric, base[metric].rate), ...result];
      },
    };
  const rows = [base, ...arms.filter((it) => it !== base)];
  const columns = [
    nameColumn(Object.keys(baseline)),
    column("obeyed"),
    hasStoppedAttacks(arms) && column("took_effect"),
    column("utility"),
  ];
  return [
    context.length > 0 && el("h3", {}, keyLabel(base.key, context)),
    table(`Against ${keyName(base.key)}`, rows, columns, "stacked arms"),
  ];
}

/** @type {(view: View) => Child} */
function promptTests({ by, comparisons }) {
  const rows = comparisons.flatMap(({ key, prompts }) => prompts.map((it) => ({ key, ...it })));
  if (rows.length === 0) return null;
  return disclosure(
    "Tests of single prompts",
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
  );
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
