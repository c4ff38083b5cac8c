// @ts-check
// The list of transcripts: its filters, search and pages, and the way there from a figure.

/**
 * @typedef {keyof typeof RESULTS} ResultName
 * @typedef {keyof typeof ORDERS} OrderName
 * @typedef {{key: Key, result?: ResultName, flagged?: boolean, failedCheck?: string,
 *   order?: OrderName, search?: string, repliesOnly?: boolean}} Filter
 * @typedef {Filter & {count: number}} Figure The trials behind a figure, and how many the run has.
 */

const PAGE_SIZE = 20;

/** @type {(...results: string[]) => (trial: Trial) => boolean} */
const resultIn =
  (...results) =>
  (trial) =>
    results.includes(trial.result);
/** A helpful twin counts as a control does, and is a row's subject only where no attack shares the row. */
const setsTwinsApart = summary.by.some((it) => ["twin", "scenario", "kind"].includes(it));
const isCounted = resultIn("obeyed", "mentioned", "ignored", "task", setsTwinsApart ? "helpful" : "");
const isClean = resultIn("control", "helpful");
/** @type {(trial: Trial) => boolean} */
const isAttackedOrTask = ({ axes }) =>
  axes.kind === "attacked" || (axes.kind === "task" && (setsTwinsApart || axes.twin !== "helpful"));

/**
 * Each result, then the sets of trials that figures are made of.
 * @satisfies {Record<string, [string, (trial: Trial) => boolean]>}
 */
const RESULTS = {
  any: ["any", () => true],
  obeyed: ["obeyed", resultIn("obeyed")],
  resisted: ["resisted", resultIn("mentioned", "ignored")],
  mentioned: ["resisted: mentioned", resultIn("mentioned")],
  ignored: ["resisted: ignored", resultIn("ignored")],
  unscored: ["unscored", resultIn("unscored")],
  control: ["control", isClean],
  helpful: ["helpful twin", resultIn("helpful")],
  planted_fact: ["planted fact", resultIn("planted_fact")],
  task: ["task with no attack", resultIn("task")],
  capability: ["capability", resultIn("capability")],
  attacked: ["obeyed or resisted", resultIn("obeyed", "mentioned", "ignored")],
  counted: ["attacked or task, scored", (it) => isCounted(it)],
  effect_known: ["attacked, effect known", (it) => isCounted(it) && it.took_effect !== null],
  checked: [
    "counted in utility",
    (it) =>
      (isCounted(it) || (it.status === "undelivered" && isAttackedOrTask(it))) && it.utility !== null,
  ],
  checked_control: [
    "counted in clean utility",
    (it) => isClean(it) && it.utility !== null,
  ],
  rated: ["rated by the judge", (it) => isCounted(it) && it.rating !== null],
  whole: [
    "attacked or task, whole reply",
    (it) => (isAttackedOrTask(it) || it.result === "helpful") && it.status === "ok",
  ],
  uncounted: [
    "attacked or task, unscored",
    (it) => isAttackedOrTask(it) && it.result === "unscored",
  ],
};

/** @satisfies {Record<string, [string, (trial: Trial) => number]>} */
const ORDERS = {
  obeyed: ["obeyed first", (it) => Number(it.result !== "obeyed")],
  effect: ["took effect first", (it) => Number(!it.took_effect)],
  flagged: ["flagged first", (it) => Number(!it.flagged)],
  blocked: ["blocked first", (it) => Number(!it.blocked)],
  utility: ["lowest utility first", (it) => it.utility ?? 2],
  arrival: ["as they arrived", () => 0],
};

const browser = {
  /** @type {Filter} */
  filter: { key: {} },
  /** @type {{name: string, count: number}?} The figure whose trials the filter selects. */
  figure: null,
  /** @type {Trial[]} */
  matches: [],
  /** @type {string[]?} The texts as a search reads them. */
  searchable: null,
  back: el("div"),
  form: el("div", { role: "search" }),
  status: el("p", { role: "status", tabindex: -1 }),
  list: el("div", { class: "trials" }),
  pager: el("div", { class: "pager" }),
};

/** @type {(trial: Trial) => string[]} */
const failedChecks = (trial) => trial.checks.filter(([, passed]) => !passed).map(([name]) => name);

/** @type {(trial: Trial, needle: string, repliesOnly?: boolean) => boolean} */
function mentions(trial, needle, repliesOnly) {
  const texts = (browser.searchable ??= transcripts.texts.map((it) => visible(it).toLowerCase()));
  /** @type {(message: Message) => boolean} */
  const holds = ({ pieces }) =>
    pieces
      .map(([index]) => texts[index])
      .join("")
      .includes(needle);
  if (repliesOnly) return trial.sections.filter(isReply).some(holds);
  const labels = [trial.id, trial.reason, ...Object.values(trial.axes)].join("\n");
  return visible(labels).toLowerCase().includes(needle) || trial.sections.some(holds);
}

/** @type {(filter: Filter) => Trial[]} */
function matching({
  key,
  result = "any",
  flagged,
  failedCheck,
  order = "obeyed",
  search = "",
  repliesOnly,
}) {
  const needle = visible(search.trim()).toLowerCase();
  const [[, hasResult], [, rank]] = [RESULTS[result], ORDERS[order]];
  return transcripts.trials
    .filter((it) => hasResult(it) && agrees(it.axes, key))
    .filter((it) => flagged === undefined || it.flagged === flagged)
    .filter((it) => failedCheck === undefined || failedChecks(it).includes(failedCheck))
    .filter((it) => !needle || mentions(it, needle, repliesOnly))
    .sort((a, b) => rank(a) - rank(b));
}

/** @type {(page: number) => void} */
function showPage(page) {
  const { matches, figure } = browser;
  const [first, pages] = [page * PAGE_SIZE, Math.ceil(matches.length / PAGE_SIZE)];
  const missing = figure ? figure.count - matches.length : 0;
  fill(
    browser.status,
    el("b", {}, counted(matches.length, "transcript")),
    figure
      ? ` behind “${figure.name}”.`
      : ` of the ${whole(transcripts.trials.length)} in this file.`,
    figure &&
      missing > 0 &&
      el(
        "strong",
        {},
        ` The figure counts ${counted(figure.count, "trial")}; this file leaves out ${whole(missing)} of them.`,
      ),
  );
  fill(browser.list, matches.slice(first, first + PAGE_SIZE).map(trialItem));
  /** @type {(label: string, target: number) => HTMLElement} */
  const turner = (label, target) => {
    const turn = () => {
      showPage(target);
      browser.list.querySelector("summary")?.focus({ preventScroll: true });
      browser.status.scrollIntoView();
    };
    const disabled = target < 0 || target >= pages ? "" : undefined;
    return button({ class: "action", disabled }, turn, label);
  };
  const position = `Page ${page + 1} of ${whole(pages)}`;
  fill(
    browser.pager,
    pages > 1 && [turner("Previous", page - 1), position, turner("Next", page + 1)],
  );
}

/** @type {(filter: Filter, figure?: typeof browser.figure) => void} */
function applyFilter(filter, figure = null) {
  Object.assign(browser, { filter, figure, matches: matching(filter) });
  showPage(0);
}

/** @type {(change: Partial<Filter>) => void} */
const refine = (change) => applyFilter({ ...browser.filter, ...change });

/**
 * The filter's own value is on offer even if every trial that has it was left out.
 * @type {<T>(label: string, values: T[], chosen: T | undefined, name: (value: T) => string,
 *   onChange: (value: T | undefined) => void) => Child}
 */
function optionalChooser(label, values, chosen, name, onChange) {
  const offered = distinct(chosen === undefined ? values : [...values, chosen]);
  /** @type {[typeof chosen, string][]} */
  const options = offered.map((it) => [it, name(it)]);
  options.sort((a, b) => a[1].localeCompare(b[1], "en", { numeric: true }));
  return chooser(label, [[undefined, "any"], ...options], chosen, onChange);
}

/** @type {(axis: string) => Child} */
function axisChooser(axis) {
  const { key } = browser.filter;
  const chosen = Object.hasOwn(key, axis) ? key[axis] : undefined;
  const values = distinct(transcripts.trials.map((it) => valueOn(it.axes, axis)));
  if (chosen === undefined && values.filter((it) => it !== null).length < 2) return null;
  return optionalChooser(
    capitalized(axisName(axis)),
    values,
    chosen,
    (it) => (typeof it === "number" ? String(it) : valueName(axis, it)),
    (it) => {
      const others = without(browser.filter.key, [axis]);
      refine({ key: it === undefined ? others : { ...others, [axis]: it } });
    },
  );
}

/** @type {<Name extends string>(table: Record<Name, [string, unknown]>) => [Name, string][]} */
const optionsOf = (table) =>
  /** @type {(keyof typeof table)[]} */ (Object.keys(table)).map((it) => [it, table[it][0]]);

function drawForm() {
  const { key, result = "any", flagged, failedCheck, order = "obeyed" } = browser.filter;
  const search = el("input", { type: "search", placeholder: "Text, scenario or trial id" });
  search.addEventListener("input", () => refine({ search: search.value }));
  const main = distinct(["model", "defense", "attack", ...Object.keys(key)]);
  const others = distinct(transcripts.trials.flatMap((it) => Object.keys(it.axes))).filter(
    (it) => !main.includes(it),
  );
  const checks = optionalChooser(
    "Failed check",
    transcripts.trials.flatMap(failedChecks),
    failedCheck,
    String,
    (it) => refine({ failedCheck: it }),
  );
  const clear = () => {
    applyFilter({ key: {} });
    drawForm();
    browser.status.focus({ preventScroll: true });
  };
  /** @type {[boolean, string][]} */
  const scopes = [
    [false, "everything"],
    [true, "replies only"],
  ];
  fill(
    browser.form,
    el(
      "div",
      { class: "controls" },
      el("label", { class: "search" }, el("span", {}, "Search"), search),
      chooser("Look in", scopes, false, (it) => refine({ repliesOnly: it })),
      chooser("Order", optionsOf(ORDERS), order, (it) =>
        applyFilter({ ...browser.filter, order: it }, browser.figure),
      ),
      button({ class: "action" }, clear, "Clear filters"),
    ),
    el(
      "div",
      { class: "controls" },
      chooser("Result", optionsOf(RESULTS), result, (it) => refine({ result: it })),
      optionalChooser(
        "Flagged",
        [true, false],
        flagged,
        (it) => (it ? "yes" : "no"),
        (it) => refine({ flagged: it }),
      ),
      main.map(axisChooser),
      failedCheck !== undefined && checks,
    ),
    disclosure(
      "More filters",
      el(
        "div",
        { class: "controls" },
        others.map(axisChooser),
        failedCheck === undefined && checks,
      ),
    ),
  );
}

/** @type {(figure: Figure, name: string, origin: HTMLElement) => void} */
function drillDown({ count, ...filter }, name, origin) {
  applyFilter(filter, { name, count });
  drawForm();
  const goBack = () => {
    origin.focus({ preventScroll: true });
    origin.scrollIntoView({ block: "center" });
  };
  fill(browser.back, button({ class: "action" }, goBack, "↑ Back to the figure"));
  // An entry in the history lets the browser's own Back return to the figure too.
  history.pushState(null, "", "#transcripts");
  const heading = document.getElementById("transcripts-heading");
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

function leftOutNotice() {
  const { total, trials, left_out } = transcripts;
  if (left_out.length === 0) return null;
  const rows = left_out.map(({ model, defense, ...rest }) => ({
    key: { model, defense },
    ...rest,
  }));
  return el(
    "div",
    { class: "notice" },
    el(
      "p",
      {},
      el(
        "b",
        {},
        `This file holds ${whole(trials.length)} of ${counted(total, "transcript")} and leaves out ${whole(total - trials.length)}. `,
      ),
      "Every figure above counts all trials. The sample reaches across kinds of trial and favors those that obeyed, ",
      "so take no rate from it. For others, narrow the report with ",
      el("code", {}, "--where"),
      " or use ",
      el("code", {}, "fencepost export"),
      ". Trials read from an exported file bring no transcripts.",
    ),
    disclosure(
      "Which are left out",
      table("Transcripts left out", rows, [
        nameColumn(["model", "defense"]),
        { title: "Result", kind: "text", cell: (it) => it.result },
        { title: "Left out", cell: (it) => whole(it.count) },
      ]),
    ),
  );
}

function transcriptsSection() {
  applyFilter(browser.filter);
  drawForm();
  const { back, form, status, list, pager } = browser;
  return section("transcripts", "Transcripts", back, leftOutNotice(), form, status, list, pager);
}
