// @ts-check
// How the figures were made, how to make them again, and what the words mean.

/** @type {(run: Run) => Child[]} */
function runRecipe({ id, state, started, done, planned, judge }) {
  const parts = report.reproduce.filter((it) => it.run === id);
  return [
    el("h3", {}, `Run ${id}`),
    note(
      `Started ${started}; ${state}, with ${whole(done)} of ${counted(planned, "trial")} done.`,
      judge && ` Judged by ${judge}.`,
    ),
    ...parts.flatMap((part) => [
      commandBlock(part.command),
      facts([
        ["Suite", part.suite],
        ["Seed", part.seed],
        ["Release", part.release],
        ["Fingerprint", el("code", {}, part.fingerprint)],
      ]),
    ]),
  ];
}

function reproduceSection() {
  const baseline = Object.entries(summary.comparisons[0]?.baseline ?? {});
  return section(
    "reproduce",
    "Reproduce this",
    summary.runs.flatMap(runRecipe),
    el("h3", {}, "Models in full"),
    facts([...SHORT_NAMES].map(([name, short]) => [short, el("code", {}, name)])),
    el("h3", {}, "This report"),
    facts([
      ["Grouped by", summary.by.join(", ")],
      ["Only where", report.where.join(", ")],
      ["Against", baseline.map((it) => it.join("=")).join(", ")],
      ["Made by", `fencepost ${report.release}, scorer version ${report.scorer_version}`],
    ]),
  );
}

function glossarySection() {
  const entries = Object.entries(TERMS).sort(([a], [b]) => a.localeCompare(b));
  const pairs = entries.map(([name, meaning]) =>
    el("div", {}, el("dt", {}, capitalized(name)), el("dd", {}, meaning)),
  );
  return section("terms", "Terms", el("dl", { class: "facts" }, pairs));
}

function methodView() {
  const method = capitalized(report.method.replace(/^Method: /, ""));
  return [
    section("method", "Method", el("p", { class: "prose" }, explained(method))),
    reproduceSection(),
    glossarySection(),
  ];
}
