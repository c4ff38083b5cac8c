// @ts-check
// How names and numbers are written.

const NOT_MEASURED = "not measured";
const LONGEST_MODEL_NAME = 48;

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

const FULL_NAMES = new RegExp(
  [...SHORT_NAMES.keys()]
    .sort((a, b) => b.length - a.length)
    .map((it) => it.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|"),
  "g",
);

/** @type {(sentence: string) => string} */
const withShortNames = (sentence) =>
  sentence.replace(FULL_NAMES, (it) => SHORT_NAMES.get(it) ?? it);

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

/** @type {(size: number) => string} A tie goes to the even digit, as in the binary's sentences. */
const tenths = (size) => (size % 1 === 0.25 ? size - 0.05 : size).toFixed(1);

/**
 * Never rounds a rate to 0% or 100% that is neither.
 * @type {(rate: number?) => string}
 */
function percent(rate) {
  if (rate === null) return NOT_MEASURED;
  const value = rate * 100;
  if (value > 1e-9 && value < 0.05) return "<0.1%";
  if (value >= 99.95 && value < 100 - 1e-9) return ">99.9%";
  return `${tenths(value)}%`;
}

/** @type {(rate: Rate) => string} */
const interval = (rate) => `${percent(rate.low).replace("%", "")}–${percent(rate.high)}`;

/** @type {(rate: Rate) => string} */
const fraction = (rate) => `${whole(rate.count)}/${whole(rate.total)}`;

/** @type {(difference: number) => string} */
function points(difference) {
  const size = tenths(Math.abs(difference * 100));
  return `${difference < 0 && size !== "0.0" ? "−" : "+"}${size}`;
}

/** @type {(p: number) => string} */
const pValue = (p) => (p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`);

/** What the report covers, for its header and for every saved chart. */
const SUBJECT = [
  ...summary.runs.map((it) => `Run ${it.id}: ${it.suite}, ${it.started.slice(0, 10)}`),
  counted(transcripts.total, "trial"),
  ...(report.where.length > 0 ? [`only where ${withShortNames(report.where.join(", "))}`] : []),
].join(" · ");

const NATURAL_ORDER = new Intl.Collator("en", { numeric: true }).compare;
