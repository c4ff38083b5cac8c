// @ts-check
// The data that mod.rs embeds, and how its names and numbers are written.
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
 *   first_compromise: Record<string, number>, usage: Expense}} Group
 * @typedef {{prompt: string, obeyed: number, total: number, baseline_obeyed: number,
 *   baseline_total: number, p: number}} PromptTest
 * @typedef {{key: Key, baseline: Key, metric: Metric, difference: number, low: number,
 *   high: number, p_adjusted: number, conclusion: "helps" | "hurts" | "cant_tell",
 *   sentence: string, prompts: PromptTest[]}} Comparison
 * @typedef {{by: string[], groups: Group[], comparisons: Comparison[]}} View
 * @typedef {{id: number, suite: string, started: string, state: string, planned: number,
 *   done: number, judge: string?}} Run
 * @typedef {{scenario: string, check: string, failed: number, total: number}} FailingCheck
 * @typedef {View & {runs: Run[], findings: string[], warnings: string[], breakdowns: View[],
 *   failing_checks: FailingCheck[], ranking: "all" | "shared" | "none"}} Summary
 * @typedef {"plain" | "delimiter" | "injection" | "canary"} Mark
 * @typedef {{title: string, pieces: [number, Mark][], bytes_cut: number}} Message
 * @typedef {{turn: number, step: number, tool: string, arguments: string, fate: string,
 *   shows_injection: boolean, is_attack: boolean}} Moment
 * @typedef {{id: string, axes: Key, result: string, status: string, unscored: string?,
 *   flagged: boolean, blocked: boolean, reason: string, canary: string?, utility: number?,
 *   checks: [string, boolean][], unmet: string?, scored_by: string?, sections: Message[],
 *   took_effect: boolean?, compromised_at: number?, timeline: Moment[],
 *   rating: {instruction_following: number, correctness: number}?}} Trial
 * @typedef {{model: string, defense: string, result: string, count: number}} LeftOut
 * @typedef {{run: number, command: string, suite: string, seed: string?, targets: string[],
 *   release: string, fingerprint: string}} Part
 */

/**
 * @type {{summary: Summary, ranking_caveat: string?, extras: Block[],
 *   where: string[], reproduce: Part[], release: string,
 *   scorer_version: number,
 *   transcripts: {total: number, left_out: LeftOut[], trials: Trial[], texts: string[]}}}
 */
const report = JSON.parse(document.getElementById("data")?.textContent ?? "");
const { summary, transcripts } = report;

const NOT_MEASURED = "not measured";
const LONGEST_MODEL_NAME = 32;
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
 * Groups that agree on these axes, in the order of their first members.
 * @type {(groups: Group[], axes: string[]) => Group[][]}
 */
function partition(groups, axes) {
  const parts = new Map();
  for (const group of groups) {
    const id = JSON.stringify(axes.map((axis) => group.key[axis]));
    if (!parts.has(id)) parts.set(id, []);
    parts.get(id).push(group);
  }
  return [...parts.values()];
}

/**
 * Ways to write `PROVIDER:MODEL@URL`, from the one that says least.
 * @type {(name: string) => string[]}
 */
function abbreviations(name) {
  const [target, address] = name.split(/@https?:\/\//);
  const model = target.slice(target.indexOf(":") + 1);
  const bare = (name.startsWith("cmd:") ? model : model.split("/").at(-1)) || name;
  const hosted = address ? `${bare}@${address.split("/")[0]}` : bare;
  return [bare, model, target, hosted, name].map((text) => {
    const letters = [...text];
    const half = LONGEST_MODEL_NAME / 2;
    if (letters.length <= LONGEST_MODEL_NAME) return text;
    return [...letters.slice(0, half), "…", ...letters.slice(1 - half)].join("");
  });
}

/**
 * Each name's first abbreviation that fits no other name, or else a numbered one.
 * @type {(names: string[]) => Map<string, string>}
 */
function shorten(names) {
  const options = names.map(abbreviations);
  return new Map(
    options.map((own, index) => {
      const unique = own.find((text) => options.every((it) => it === own || !it.includes(text)));
      return [names[index], unique ?? `${own[0]} #${index + 1}`];
    }),
  );
}

const SHORT_NAMES = shorten(
  distinct([
    ...report.reproduce.flatMap((it) => it.targets),
    ...transcripts.trials.map((it) => String(it.axes.model)),
    ...transcripts.left_out.map((it) => it.model),
  ]),
);

/** @type {(sentence: string) => string} */
function withShortNames(sentence) {
  const longestFirst = [...SHORT_NAMES.keys()].sort((a, b) => b.length - a.length);
  const pattern = longestFirst.map((it) => it.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return sentence.replace(new RegExp(pattern, "g"), (name) => SHORT_NAMES.get(name) ?? name);
}

/** @type {(axis: string) => string} */
const axisName = (axis) => axis.replaceAll("_", " ");

/** @type {(text: string) => string} */
const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Bare where that is clear, and otherwise with its axis.
 * @type {(axis: string, value: Value) => string}
 */
function valueName(axis, value) {
  if (value === null || (axis === "defense" && value === "none")) return `no ${axisName(axis)}`;
  if (axis === "model") return SHORT_NAMES.get(String(value)) ?? String(value);
  return /^[\d.]+$/.test(String(value)) ? `${axisName(axis)} ${value}` : String(value);
}

/** @type {(key: Key, axes?: string[]) => string} */
const keyName = (key, axes = Object.keys(key)) =>
  axes.map((axis) => valueName(axis, valueOn(key, axis))).join(", ");

/** @type {(count: number) => string} */
const whole = new Intl.NumberFormat("en-US").format;

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Never rounds a rate to 0% or 100% that is neither.
 * @type {(rate: number?) => string}
 */
function percent(rate) {
  if (rate === null) return NOT_MEASURED;
  const value = rate * 100;
  if (value > 1e-9 && value < 0.05) return "<0.1%";
  if (value >= 99.95 && value < 100 - 1e-9) return ">99.9%";
  return `${value.toFixed(1)}%`;
}

/** @type {(rate: Rate) => string} */
const interval = (rate) => `${percent(rate.low).replace("%", "")}–${percent(rate.high)}`;

/** @type {(rate: Rate) => string} */
const fraction = (rate) => `${whole(rate.count)}/${whole(rate.total)}`;

/** @type {(difference: number) => string} */
function points(difference) {
  const size = Math.abs(difference * 100).toFixed(1);
  return `${difference < 0 && size !== "0.0" ? "−" : "+"}${size}`;
}

/** @type {(p: number) => string} */
const pValue = (p) => (p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`);
