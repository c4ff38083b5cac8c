// @ts-check
// Which transcripts a filter selects, and how it is written in an address.

/**
 * @typedef {keyof typeof RESULTS} ResultName
 * @typedef {keyof typeof REVIEWS} ReviewName
 * @typedef {keyof typeof ORDERS} OrderName
 * @typedef {{key: Key, task?: string, result?: ResultName, review?: ReviewName, flagged?: boolean,
 *   failedCheck?: string, order?: OrderName}} Filter
 * @typedef {Filter & {count: number}} Figure The trials behind a figure, and how many the run has.
 */

/** @type {(...results: string[]) => (trial: Trial) => boolean} */
const resultIn =
  (...results) =>
  (trial) =>
    results.includes(trial.result);
/** A helpful twin counts as a control does, and is a row's subject only where no attack shares the row. */
const setsTwinsApart = summary.by.some((it) => ["twin", "scenario", "kind"].includes(it));
const isCounted = resultIn(
  "obeyed",
  "mentioned",
  "ignored",
  "task",
  setsTwinsApart ? "helpful" : "",
);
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
      (isCounted(it) || (it.status === "undelivered" && isAttackedOrTask(it))) &&
      it.utility !== null,
  ],
  checked_control: ["counted in clean utility", (it) => isClean(it) && it.utility !== null],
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

/** @satisfies {Record<string, [string, (trial: Trial) => boolean]>} */
const REVIEWS = {
  any: ["any", () => true],
  doubtful: ["doubtful", (it) => it.doubtful],
  overruled: ["overruled", (it) => Boolean(it.label?.overrules)],
  labeled: ["overruled or confirmed", (it) => it.label !== null],
};

/** @type {(trial: Trial) => string[]} */
const failedChecks = (trial) => trial.checks.filter(([, passed]) => !passed).map(([name]) => name);

/** A tag may have any name, so axes are kept apart from the other parameters. */
const axisParameter = (/** @type {string} */ axis) => `where.${axis}`;

/** Each axis with its values, even those whose transcripts were all left out. */
const AXIS_VALUES = (() => {
  const keys = [
    ...transcripts.trials.map((it) => it.axes),
    ...[summary, ...summary.breakdowns].flatMap((view) => view.groups.map((it) => it.key)),
    ...transcripts.left_out.map(({ model, defense }) => ({ model, defense })),
    ...summary.failing_checks.map(({ scenario }) => ({ scenario })),
    ...summary.weaknesses.flatMap((it) => [
      { model: it.target, defense: it.defense, goal: it.goal || null },
      ...it.attacks.map((attack) => ({ attack })),
    ]),
    ...summary.groups.flatMap(({ worst_attack: it }) =>
      it ? [{ attack: it.attack, goal: it.goal }] : [],
    ),
  ];
  /** @type {Map<string, Set<Value>>} */
  const values = new Map();
  for (const key of keys) {
    for (const [axis, value] of Object.entries(key)) {
      values.set(axis, (values.get(axis) ?? new Set()).add(value));
    }
  }
  for (const [axis, all] of values) {
    if (transcripts.trials.some((it) => valueOn(it.axes, axis) === null)) all.add(null);
  }
  return new Map([...values].map(([axis, all]) => [axis, [...all]]));
})();

/** @type {(filter: Filter) => string} */
function transcriptsAddress({ key, task, result, review, flagged, failedCheck, order }) {
  const axes = Object.entries(key).map(([axis, value]) => [axisParameter(axis), written(value)]);
  return addressOf("transcripts", {
    ...Object.fromEntries(axes),
    ...{ task, result, review },
    flagged: flagged === undefined ? undefined : flagged ? "yes" : "no",
    failed: failedCheck,
    order: order === "obeyed" ? undefined : order,
  });
}

/** @type {() => Trial[]} Those that the address selects. The form has checked its values. */
function matchingTrials() {
  const [, hasResult] = RESULTS[/** @type {ResultName} */ (parameter("result") ?? "any")];
  const [, isReviewed] = REVIEWS[/** @type {ReviewName} */ (parameter("review") ?? "any")];
  const [, rank] = ORDERS[/** @type {OrderName} */ (parameter("order") ?? "obeyed")];
  const [task, flagged, failed] = ["task", "flagged", "failed"].map((it) => parameter(it));
  const key = Object.fromEntries(
    [...AXIS_VALUES]
      .map(([axis, values]) => [axis, valueParameter(axisParameter(axis), values)])
      .filter(([, value]) => value !== undefined),
  );
  return transcripts.trials
    .filter((it) => hasResult(it) && isReviewed(it) && agrees(it.axes, key))
    .filter((it) => !task || taskOf(it) === task)
    .filter((it) => !flagged || it.flagged === (flagged === "yes"))
    .filter((it) => !failed || failedChecks(it).includes(failed))
    .filter(searchFor(parameter("search"), parameter("in") === "replies"))
    .sort((a, b) => rank(a) - rank(b));
}
