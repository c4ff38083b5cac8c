// @ts-check
// The views by task and by attack: plain counts, each leading to its transcripts.

/** @typedef {Omit<Counts, "task"> & {name: string}} Tally */

const TALLIES_A_PAGE = 50;
const POOLED = "Counts are pooled over the models and defenses chosen, and have no interval. ";

/** @type {(name: string, rows: Tally[]) => Required<Omit<Tally, "model" | "defense">>} */
function pooled(name, rows) {
  /** @type {(field: "obeyed" | "scored" | "unscored") => number} */
  const total = (field) => sum(rows.map((it) => it[field]));
  /** @type {(field: "utility" | "clean_utility") => number[]} */
  const scores = (field) => [0, 1].map((part) => sum(rows.map((it) => it[field]?.[part] ?? 0)));
  return {
    ...{ name, obeyed: total("obeyed"), scored: total("scored"), unscored: total("unscored") },
    ...{ utility: scores("utility"), clean_utility: scores("clean_utility") },
  };
}

/** @type {(scores: number[]) => number?} */
const meanOf = ([total, count]) => (count > 0 ? total / count : null);

/**
 * @param {string} noun
 * @param {ReturnType<typeof pooled>[]} rows
 * @param {(name: string) => Filter} filterOf
 */
function tallyTable(noun, rows, filterOf) {
  /** @typedef {(typeof rows)[number]} Row */
  const unmeasured = () => el("span", { class: "unmeasured" }, NOT_MEASURED);
  /** @type {(row: Row) => Child[]} */
  const name = (it) => [
    el("a", { href: transcriptsAddress(filterOf(it.name)) }, it.name),
    failsItsTask(meanOf(it.utility), meanOf(it.clean_utility)) &&
      el("small", { class: "doubt" }, doubtText(["the task often fails"])),
  ];
  /** @type {(row: Row) => Child} */
  const obeyed = ({ name, obeyed, scored }) => {
    if (scored === 0) return unmeasured();
    const [rate, count] = [obeyed / scored, `${whole(obeyed)}/${whole(scored)}`];
    return drillLink(
      `${name} obeyed ${count}`,
      { ...filterOf(name), result: "attacked", count: scored },
      { class: "bar harm" },
      el("span", {}, el("b", {}, percent(rate)), small(count)),
      el("span", { class: "track", style: `--rate:${rate}` }, el("i", { class: "share" })),
    );
  };
  /** @type {(row: Row) => Child} */
  const unscored = ({ name, unscored: count }) =>
    count === 0
      ? "0"
      : countLink(`${name} unscored`, { ...filterOf(name), result: "uncounted", count });
  /** @type {(title: string, field: "utility" | "clean_utility") => Column<Row> | false} */
  const utility = (title, field) =>
    rows.some((it) => it[field][1] > 0) && {
      title,
      cell: (it) => (it[field][1] > 0 ? percent(meanOf(it[field])) : unmeasured()),
    };
  return table(`By ${noun}`, rows, [
    { title: capitalized(noun), kind: "name", cell: name },
    { title: "Obeyed", heading: barHeading("Obeyed"), kind: "wide", cell: obeyed },
    { title: "Unscored", cell: unscored },
    utility("Utility", "utility"),
    utility("Clean utility", "clean_utility"),
  ]);
}

/** @type {(noun: string, row: ReturnType<typeof pooled>) => Group} With what a drawing reads. */
function asGroup(noun, { name, obeyed, scored, unscored, utility, clean_utility }) {
  /** @type {(parts: number[]) => Rate} */
  const rate = (it) => ({ count: it[0], total: it[1], rate: meanOf(it), low: null, high: null });
  const rates = {
    obeyed: rate([obeyed, scored]),
    utility: rate(utility),
    clean_utility: rate(clean_utility),
  };
  return /** @type {Group} */ ({ key: { [noun]: name }, scored, unscored, doubtful: 0, ...rates });
}

/** @type {(noun: string, tallies: Tally[], filterOf: (name: string, key: Key) => Filter) => Child[]} */
function tallyBrowser(noun, tallies, filterOf) {
  const [status, list] = [el("p", { role: "status" }), el("div")];
  const axes = /** @type {const} */ (["model", "defense"]).map((axis) => ({
    axis,
    values: distinct(tallies.map((it) => it[axis])),
  }));
  const draw = () => {
    const chosen = axes.map(({ axis, values }) => [axis, valueParameter(axis, values)]);
    const key = Object.fromEntries(chosen.filter(([, value]) => value !== undefined));
    const words = wordsOf(parameter("search"));
    const kept = tallies.filter(({ model, defense }) => agrees({ model, defense }, key));
    const rows = [...grouped(kept, (it) => it.name)]
      .filter(([name]) => words.every((it) => searchable(name).includes(it)))
      .map(([name, all]) => pooled(name, all))
      .sort(
        (a, b) =>
          b.obeyed / (b.scored || 1) - a.obeyed / (a.scored || 1) || b.unscored - a.unscored,
      );
    fill(status, el("b", {}, counted(rows.length, noun)), ", the most often obeyed first.");
    const title = `Obeyed, by ${noun}: ${keyName(key) || "all models and defenses"}`;
    /** @type {(some: typeof rows) => Child[]} */
    const page = (some) => [
      tallyTable(noun, some, (it) => filterOf(it, key)),
      saveButtons(title, () =>
        barsDrawing(
          title,
          some.map((it) => asGroup(noun, it)),
          [noun],
          ["obeyed"],
        ),
      ),
    ];
    fill(list, paged(rows, TALLIES_A_PAGE, page));
  };
  const choosers = axes
    .filter(({ values }) => values.length > 1)
    .map(({ axis, values }) =>
      parameterChooser(
        capitalized(axis),
        axis,
        [[undefined, "all"], ...valueOptions(axis, values)],
        draw,
      ),
    );
  draw();
  return [
    el("div", { class: "controls", role: "search" }, searchBox(draw), choosers),
    status,
    list,
  ];
}

/** @type {() => Child[]} */
function tasksView() {
  const { total, rows } = report.tasks;
  const tallies = rows.map((it) => ({ ...it, name: it.task }));
  const held = distinct(rows.map((it) => it.task)).length;
  return [
    section(
      "tasks",
      "By task",
      note("A task is a scenario, with any other instances of it. ", POOLED),
      summary.runs.length > 1 && notice("These counts pool the report’s runs."),
      held < total &&
        notice(`This file holds the ${whole(held)} most obeyed of ${whole(total)} tasks.`),
      tallyBrowser("task", tallies, (task, key) => ({ key, task })),
    ),
  ];
}

/** @type {() => Group[]} By model, defense and attack. None if the report has no such figures. */
function attackGroups() {
  const view = [summary, ...summary.breakdowns].find(
    ({ by }) => by.length === MAIN_AXES.length && MAIN_AXES.every((it) => by.includes(it)),
  );
  if (view) return groupsAlong(view, "attack");
  const attacks = (AXIS_VALUES.get("attack") ?? []).filter((it) => it !== null);
  const isOneAttack = attacks.length === 1 && summary.by.join() === "model,defense";
  return isOneAttack
    ? summary.groups.map((it) => ({ ...it, key: { ...it.key, attack: attacks[0] } }))
    : [];
}

function attackLinks() {
  const attacks = (AXIS_VALUES.get("attack") ?? []).filter((it) => it !== null);
  if (attacks.length === 0) return [notice("No trial of this report has an attack.")];
  const links = attacks.map((attack) =>
    el("li", {}, el("a", { href: transcriptsAddress({ key: { attack } }) }, String(attack))),
  );
  return [
    note("This report has no figures by attack. For those, use `--by model,defense,attack`."),
    el("ul", {}, links),
  ];
}

/** @type {() => Child[]} */
function attacksView() {
  const groups = attackGroups();
  if (groups.length === 0) return [section("attacks", "By attack", attackLinks())];
  const tallies = groups.map(({ key, obeyed, unscored, utility }) => ({
    ...{ name: String(key.attack), model: String(key.model), defense: String(key.defense) },
    ...{ obeyed: obeyed.count, scored: obeyed.total, unscored },
    utility: [utility.count, utility.total],
  }));
  const title = "Which attacks work on which model";
  const layout = { rows: ["attack"], column: "model", layer: "defense", metrics: ATTACK_METRICS };
  const browser = tallyBrowser("attack", tallies, (attack, key) => ({ key: { ...key, attack } }));
  return [
    section("attacks", "By attack", note(POOLED), browser),
    section("grid", title, note(UNTESTED), heatMap("Attack by model", groups, layout)),
  ];
}
