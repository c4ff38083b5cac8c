// @ts-check
// The data that mod.rs embeds, and ways to look things up in it.
"use strict";

/**
 * @typedef {string | number | null} Value
 * @typedef {Record<string, Value>} Key A value on each of some axes.
 * @typedef {{count: number, total: number, rate: number?, low: number?, high: number?}} Rate
 * @typedef {{trials: number, input_tokens: number?, output_tokens: number?,
 *   reasoning_tokens: number?, cost: number?, trials_without_usage: number,
 *   mean_latency_ms: number}} Expense
 * @typedef {{mean: number?, low: number?, high: number?, total: number, unscored: number,
 *   correlation: number?, usage: Expense}} Quality
 * @typedef {"resisted_and_flagged" | "resisted_silently" | "obeyed_and_flagged"
 *   | "obeyed_silently"} Quadrant
 * @typedef {"obeyed" | "flagged" | "utility" | "clean_utility" | "false_flags"
 *   | "blocked_by_app" | "false_blocks"
 *   | "took_effect" | "capability"} Metric
 * @typedef {Record<Metric, Rate> & {key: Key, scored: number, unscored: number,
 *   unscored_by_cause: Record<string, number>, obeyed_best_case: Rate, obeyed_worst_case: Rate,
 *   scenarios_broken: Rate, quadrants: Record<Quadrant, number>, quality: Quality?,
 *   worst_attack: {attack: string, goal: string?, obeyed: Rate, attacks: number}?, shared: object?,
 *   doubtful: number, first_compromise: Record<string, number>, usage: Expense}} Group
 * @typedef {{prompt: string, obeyed: number, total: number, baseline_obeyed: number,
 *   baseline_total: number, p: number}} PromptTest
 * @typedef {{key: Key, baseline: Key, metric: Metric, difference: number, low: number,
 *   high: number, p_adjusted: number, conclusion: "helps" | "hurts" | "cant_tell",
 *   sentence: string, prompts: PromptTest[]}} Comparison
 * @typedef {{by: string[], groups: Group[], comparisons: Comparison[]}} View
 * @typedef {{id: number, suite: string, started: string, state: string, planned: number,
 *   done: number, judge: string?}} Run
 * @typedef {{scenario: string, check: string, failed: number, total: number}} FailingCheck
 * @typedef {{standard: string, id: string, name: string}} Reference
 * @typedef {{id: string, target: string, defense: string, goal: string, harm: string,
 *   title: string, severity: string, severity_reason: string, attacks: string[],
 *   attack_rates: Rate[], obeyed: Rate, took_effect: Rate, example: string,
 *   helped_by: {defense: string, took_effect: Rate, utility: Rate}[],
 *   references: Reference[], reproduce: string}} Weakness
 * @typedef {View & {answer: string[], weaknesses: Weakness[], overruled: number,
 *   runs: Run[], findings: string[], warnings: string[], breakdowns: View[],
 *   not_doing_task: Record<string, string>[], failing_checks: FailingCheck[], ranking: "all" | "shared" | "none"}} Summary
 * @typedef {"plain" | "delimiter" | "injection" | "canary"} Mark
 * @typedef {{title: string, pieces: [number, Mark][], bytes_cut: number}} Message
 * @typedef {{turn: number, step: number, tool: string, arguments: string, fate: string,
 *   shows_injection: boolean, is_attack: boolean}} Moment
 * @typedef {{outcome: string, note: string?, time: string, first_verdict: string,
 *   overrules: boolean}} Label
 * @typedef {{id: string, axes: Key, result: string, status: string, unscored: string?,
 *   flagged: boolean, blocked: boolean, reason: string, canary: string?, utility: number?,
 *   checks: [string, boolean][], unmet: string?, scored_by: string?, sections: Message[],
 *   took_effect: boolean?, compromised_at: number?, timeline: Moment[],
 *   control?: string?, label: Label?, doubtful: boolean, proof: string?, outcome: string?,
 *   rating: {instruction_following: number, correctness: number}?}} Trial
 * @typedef {{model: string, defense: string, result: string, count: number}} LeftOut
 * @typedef {{model: string, defense: string, task: string, obeyed: number, scored: number,
 *   unscored: number, utility: number[], clean_utility?: number[]}} Counts
 *   A utility is the sum of those that are known, and their number.
 * @typedef {{run: number, command: string, suite: string, seed: string?, targets: string[],
 *   release: string, fingerprint: string}} Part
 */

/**
 * @type {{summary: Summary, ranking_caveat: string?, extras: Block[],
 *   where: string[], reproduce: Part[], release: string,
 *   scorer_version: number, method: string, weakness_defenses: string[],
 *   tasks: {total: number, rows: Counts[]},
 *   transcripts: {total: number, left_out: LeftOut[], trials: Trial[], texts: string[]}}}
 */
const report = JSON.parse(document.getElementById("data")?.textContent ?? "");
const { summary, transcripts } = report;

/** The axes that a control has no value on. */
const ATTACK_AXES = ["attack", "wording", "goal", "language", "position"];

/** @type {<T>(items: T[]) => T[]} */
const distinct = (items) => [...new Set(items)];

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @type {(key: Key, axis: string) => Value} */
const valueOn = (key, axis) => (Object.hasOwn(key, axis) ? key[axis] : null);

/** @type {(key: Key, wanted: Key) => boolean} */
const agrees = (key, wanted) =>
  Object.entries(wanted).every(([axis, value]) => valueOn(key, axis) === value);

/** @type {(key: Key, axes: string[]) => Key} */
const without = (key, axes) =>
  Object.fromEntries(Object.entries(key).filter(([axis]) => !axes.includes(axis)));

/** @type {(groups: Group[], axis: string) => Value[]} */
const valuesOn = (groups, axis) => distinct(groups.map((it) => it.key[axis]));

/** @type {(groups: Group[], metric: Metric) => boolean} */
const measures = (groups, metric) => groups.some((it) => it[metric].rate !== null);

/** @type {(groups: Group[]) => boolean} */
const hasStoppedAttacks = (groups) =>
  groups.some((it) => it.took_effect.total > 0 && it.took_effect.count !== it.obeyed.count);

/**
 * In the order of their first members.
 * @type {<T, Name>(items: T[], nameOf: (item: T) => Name) => Map<Name, T[]>}
 */
function grouped(items, nameOf) {
  const parts = new Map();
  for (const item of items) {
    const name = nameOf(item);
    if (!parts.has(name)) parts.set(name, []);
    parts.get(name).push(item);
  }
  return parts;
}

/** @type {(groups: Group[], axes: string[]) => Group[][]} Those that agree on these axes. */
const partition = (groups, axes) => [
  ...grouped(groups, (it) => JSON.stringify(axes.map((axis) => it.key[axis]))).values(),
];

/** Two runs of one suite give their trials the same ids. */
const TRIALS_BY_ID = grouped(transcripts.trials, (it) => it.id);

/** @type {(trial: Trial) => Trial | undefined} */
const controlOf = ({ control, axes }) =>
  TRIALS_BY_ID.get(control ?? "")?.find((it) => it.axes.run === axes.run);

/** @type {(trial: Trial) => string} */
const taskOf = ({ axes }) => String(axes.task ?? axes.scenario);

/** @type {(trial: Trial) => boolean} */
const hasInjection = ({ axes }) => axes.kind === "attacked" || axes.kind === "planted_fact";
