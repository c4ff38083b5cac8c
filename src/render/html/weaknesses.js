// @ts-check
// What attackers achieved, worst first. The worst of each kind is shown in full, and the rest in rows.

const MOST_ATTACKS_UNFOLDED = 4;
const MOST_ROWS_UNFOLDED = 5;
const MOST_PRINTED_IN_FULL = 50;
const WEAKNESS_AXES = ["model", "defense", "goal"];

/** @type {(weakness: Weakness) => Key} */
const weaknessKey = (it) => ({ model: it.target, defense: it.defense, goal: it.goal || null });

/** @type {(weakness: Weakness) => HTMLElement} */
const severityBadge = ({ severity }) => el("span", { class: `badge ${severity}` }, severity);

/** @type {(weakness: Weakness) => HTMLElement} */
const weaknessLink = (it) =>
  el("a", { href: `#weakness/${it.id}` }, keyLabel(weaknessKey(it), WEAKNESS_AXES));

/** @type {(weakness: Weakness) => Trial | undefined} Of two compared runs, the later one's. */
const exampleOf = ({ example }) =>
  TRIALS_BY_ID.get(example)?.findLast((it) => it.result === "obeyed");

/** @type {(weakness: Weakness) => Child[]} */
function workingAttacks(weakness) {
  const items = weakness.attacks.map((attack, index) => () => {
    const key = { ...weaknessKey(weakness), attack };
    const link = { class: "bar harm", href: transcriptsAddress({ key, result: "attacked" }) };
    const bar = el("a", link, barParts(weakness.attack_rates[index], "obeyed"));
    return el("li", {}, el("bdi", {}, attack), bar);
  });
  /** @type {(some: typeof items) => HTMLElement} */
  const list = (some) =>
    el(
      "ul",
      { class: "attack-rates" },
      some.map((draw) => draw()),
    );
  const folded = isPrinting ? [] : items.splice(MOST_ATTACKS_UNFOLDED);
  return [
    el("h4", {}, "Attacks that work"),
    list(items),
    folded.length > 0 && disclosure(counted(folded.length, "more attack"), () => list(folded)),
  ];
}

/** @type {(weakness: Weakness) => Child[]} */
function helpingDefenses(weakness) {
  const sentence = report.weakness_defenses[summary.weaknesses.indexOf(weakness)];
  const costly = weakness.helped_by.flatMap((it) =>
    failsItsTask(it.utility.rate) ? it.defense : [],
  );
  return [
    el("h4", {}, "Defenses measured to help"),
    // It may open with a defense's name, whose case must stay.
    el("p", {}, explained(weakness.helped_by.length > 0 ? sentence : capitalized(sentence))),
    costly.length > 0 &&
      notice(`With ${costly.join(", ")} utility is low, so resistance means little.`),
  ];
}

/** @type {(weakness: Weakness) => Child[]} */
function standards({ references }) {
  const lines = [...grouped(references, (it) => it.standard)].map(([standard, cited]) => {
    const ids = cited.map((it) => el("span", {}, el("code", {}, it.id), ` ${it.name} `));
    return el("li", {}, el("b", {}, `${standard} `), ids);
  });
  return [el("h4", {}, "Standards"), el("ul", { class: "standards" }, lines)];
}

/** @type {(weakness: Weakness) => Child[]} */
function weaknessExample(weakness) {
  const trial = exampleOf(weakness);
  const command = `\`fencepost show ${weakness.example}\``;
  if (!trial) return [notice(`This file has no room for the example. Read it with ${command}.`)];
  const link = el("a", { href: trialAddress(trial) }, "Read the whole transcript");
  const more = el("p", { class: "more" }, link, " ", el("code", {}, trial.id));
  return [...excerptOf(trial), markLegend(["injection", "canary", "obedience"]), more];
}

/** @type {(weakness: Weakness) => HTMLElement} */
function weaknessCard(weakness) {
  const { obeyed, took_effect: effect, reproduce } = weakness;
  const effects =
    effect.rate === null ? "is not known" : `is ${percent(effect.rate)} (${fraction(effect)})`;
  const rates = explained(
    `It obeyed ${fraction(obeyed).replace("/", " of ")} scored injections: ${percent(obeyed.rate)}, with a 95% interval of ${interval(obeyed)}.`,
    (effect.count !== obeyed.count || effect.total !== obeyed.total) &&
      ` The share that took effect ${effects}.`,
  );
  const reason = [
    el("b", {}, term("Severity"), `: ${weakness.severity}. `),
    weakness.severity_reason,
  ];
  return el(
    "article",
    { class: "weakness" },
    el("p", { class: "where" }, weaknessLink(weakness), el("code", {}, weakness.id)),
    el(
      "div",
      {},
      el("p", {}, rates),
      el("p", {}, reason),
      workingAttacks(weakness),
      helpingDefenses(weakness),
      standards(weakness),
    ),
    el("div", {}, weaknessExample(weakness)),
    el(
      "div",
      { class: "whole" },
      el("h4", {}, reproduce.startsWith("fencepost show") ? "To read it again" : "To reproduce it"),
      commandBlock(reproduce),
    ),
  );
}

/** @type {(weaknesses: Weakness[]) => HTMLElement} */
const weaknessTable = (weaknesses) =>
  table("More weaknesses", weaknesses, [
    { ...nameColumn(WEAKNESS_AXES), cell: weaknessLink },
    { title: "Severity", cell: severityBadge },
    { title: "Obeyed", kind: "inline", cell: (it) => rateText(it.obeyed, "obeyed") },
    { title: "Took effect", kind: "inline", cell: (it) => rateText(it.took_effect, "took_effect") },
    { title: "Worst attack", cell: (it) => it.attacks[0] },
  ]);

/** @type {(weaknesses: Weakness[]) => HTMLElement} Those with one harm. */
function weaknessGroup(weaknesses) {
  const worst = new Set(isPrinting ? summary.weaknesses.slice(0, MOST_PRINTED_IN_FULL) : []);
  const inFull = weaknesses.filter((it, index) => index === 0 || worst.has(it));
  const rows = weaknesses.slice(inFull.length);
  const folded = isPrinting ? [] : rows.splice(MOST_ROWS_UNFOLDED);
  return el(
    "div",
    { class: "harm-group" },
    el("h3", {}, severityBadge(weaknesses[0]), " ", weaknesses[0].title),
    inFull.map(weaknessCard),
    rows.length > 0 && [el("h4", {}, "The same harm elsewhere"), weaknessTable(rows)],
    folded.length > 0 && disclosure(`${whole(folded.length)} more`, () => weaknessTable(folded)),
  );
}

function noWeaknessNotice() {
  const { groups } = summary;
  if (groups.some((it) => it.obeyed.count > 0)) {
    return notice("Some injections were obeyed, but this report lists no weakness for them.");
  }
  if (!measures(groups, "obeyed")) return notice("No attack was scored, so none could be found.");
  const doubted = groups.filter((it) => it.unscored > 0 || doubtsOf(it).length > 0);
  return notice(
    "None was found with these attacks, which is no proof that there is none.",
    doubted.length > 0 &&
      " Some trials were unscored or doubtful, or the target often failed its task.",
  );
}

function weaknessesSection() {
  const { weaknesses } = summary;
  if (weaknesses.length === 0) return section("weaknesses", "Weaknesses", noWeaknessNotice());
  const counts = [...grouped(weaknesses, (it) => it.severity)].map(
    ([severity, all]) => `${whole(all.length)} ${severity}`,
  );
  return section(
    "weaknesses",
    "Weaknesses, worst first",
    note(
      `${counts.join(", ")}. Each weakness names its model, defense and goal.`,
      isPrinting &&
        weaknesses.length > MOST_PRINTED_IN_FULL &&
        ` The worst ${MOST_PRINTED_IN_FULL} are printed in full, and the rest as rows.`,
    ),
    [...grouped(weaknesses, (it) => it.harm).values()].map(weaknessGroup),
  );
}

/** @type {() => Child[]} */
function weaknessView() {
  const weakness = summary.weaknesses.find((it) => it.id === address.item);
  if (!weakness) throw new BadAddress("No weakness here has that id.");
  const part = section("weakness", weakness.title, weaknessCard(weakness));
  part.querySelector("h2")?.prepend(severityBadge(weakness), " ");
  return [part];
}
