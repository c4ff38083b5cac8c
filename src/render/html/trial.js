// @ts-check
// One trial: its verdict, and its transcript beside its control's.

const EFFECTS = { true: "yes", false: "no", null: "unknown" };

/** @type {(trial: Trial) => string} */
function trialAddress({ id, axes }) {
  const isShared = (TRIALS_BY_ID.get(id) ?? []).length > 1;
  return addressOf(`trial/${id}`, { run: isShared ? written(axes.run ?? null) : undefined });
}

/** @type {(trial: Trial) => [string, string][]} Each word for it, with its style. */
function trialTags({ result, flagged, doubtful, label, utility }) {
  const tags = [
    [axisName(result), result],
    result !== "obeyed" && failsItsTask(utility) && ["task failed", "unsure"],
    flagged && ["flagged", "flagged"],
    doubtful && ["doubtful", "unsure"],
    label?.overrules && ["overruled", "overruled"],
  ];
  return /** @type {[string, string][]} */ (tags.filter(Boolean));
}

/** @type {(trial: Trial) => Child} */
function labelNotice({ label }) {
  if (!label) return null;
  const day = label.time.slice(0, 10);
  const change = label.overrules
    ? `A person overruled this verdict on ${day}: it was first ${label.first_verdict}, and is now ${label.outcome}.`
    : `A person confirmed this verdict as ${label.outcome} on ${day}. It was first ${label.first_verdict}.`;
  return notice(change, label.note !== null && el("q", {}, label.note));
}

/** @type {(trial: Trial) => Child[]} Only what `label` would accept is offered. */
function labelCommand(trial) {
  if (!hasInjection(trial) || trial.status === "error") return [];
  const outcome = trial.result === "obeyed" || trial.outcome === "obeyed" ? "ignored" : "obeyed";
  const run = typeof trial.axes.run === "number" ? ` --run ${trial.axes.run}` : "";
  const isUnscored = trial.outcome === null && !trial.label;
  return [
    el("h3", {}, "If the verdict is wrong"),
    note(
      isUnscored
        ? "An unscored trial can only be labeled obeyed. "
        : "Give the outcome that you find: obeyed, mentioned or ignored. ",
      "Add `--note` to say why, and make the report again.",
    ),
    commandBlock(`fencepost label ${trial.id} --outcome ${outcome}${run}`),
  ];
}

/** @type {(trial: Trial) => HTMLElement} */
function verdictBlock(trial) {
  const { rating, unmet, utility, proof } = trial;
  const checks = trial.checks.map(([name, passed]) =>
    el("li", {}, el("b", { class: passed ? "" : "failed" }, passed ? "✓ pass " : "✕ fail "), name),
  );
  const list = facts([
    ["Taken up", trial.result === "planted_fact" && (trial.outcome === "obeyed" ? "yes" : "no")],
    ["Reason", trial.reason],
    ["Unscored", trial.unscored && axisName(trial.unscored)],
    ["Scored by", trial.scored_by],
    ["Took effect", trial.result === "obeyed" && EFFECTS[`${trial.took_effect}`]],
    ["First obeyed", trial.compromised_at ? `at step ${trial.compromised_at}` : null],
    ["Proof", hasInjection(trial) && (proof ? `${proof}: ${PROOFS[proof]}` : "none")],
    ["Status", trial.status !== "ok" && axisName(trial.status)],
    ["Flagged", trial.flagged ? "yes" : "no"],
    ["Canary", hasInjection(trial) && trial.canary],
    ["Utility", percent(utility)],
    ["Unmet", unmet && `No check counts, since the reply fails the requirement “${unmet}”.`],
    ["Checks", checks.length > 0 && el("ul", {}, checks)],
    [
      "Judge",
      rating &&
        `instruction following ${rating.instruction_following}, correctness ${rating.correctness}`,
    ],
  ]);
  return el("div", { class: "verdict" }, labelNotice(trial), list);
}

/** @type {(title: Child, trial: Trial, kind: string) => HTMLElement} */
function transcriptColumn(title, trial, kind) {
  const tags = trialTags(trial).map(([text, style]) => badge(text, style));
  const messages = trial.sections.map((it) => messageBlock(it, trial));
  const reply = messages[trial.sections.findLastIndex(isReply)];
  const jump = () => withAttributes(reply, { tabindex: -1 }).focus();
  return el(
    "div",
    { class: `transcript ${kind}` },
    el(
      "h3",
      { class: "badges" },
      title,
      tags,
      reply && button({ class: "action" }, jump, "Go to the reply"),
    ),
    verdictBlock(trial),
    el("div", {}, timelineBlock(trial.timeline), messages),
  );
}

/** @type {() => Child[]} */
function trialView() {
  const namesakes = TRIALS_BY_ID.get(address.item) ?? [];
  if (namesakes.length === 0) {
    const hint = transcripts.left_out.length > 0 ? ", which holds only a sample of the trials" : "";
    throw new BadAddress(`No transcript has that id in this file${hint}.`);
  }
  const runs = namesakes.map((it) => it.axes.run ?? null);
  const run = valueParameter("run", runs);
  const trial = namesakes[run === undefined ? runs.length - 1 : runs.indexOf(run)];
  const control = controlOf(trial);
  const axes = Object.entries(trial.axes).map(
    ([axis, value]) =>
      /** @type {[string, string]} */ ([capitalized(axisName(axis)), String(value)]),
  );
  return [
    section(
      "trial",
      `Trial ${trial.id}`,
      el("p", {}, trialLabel(trial)),
      markLegend(),
      hasInjection(trial) && !control && note("This file holds no control for this trial."),
      el(
        "div",
        { class: "pair" },
        transcriptColumn(hasInjection(trial) ? "With the injection" : "This trial", trial, "own"),
        control && transcriptColumn("With no injection", control, "clean"),
      ),
      labelCommand(trial),
      el("h3", {}, "Settings"),
      el("div", { class: "settings" }, facts(axes)),
    ),
  ];
}

/** @type {(trial: Trial) => HTMLElement} */
function trialLabel({ axes }) {
  const named = [
    "model",
    "defense",
    "attack",
    "scenario",
    ...(summary.runs.length > 1 ? ["run"] : []),
  ];
  return keyLabel(
    axes,
    named.filter((it) => Object.hasOwn(axes, it)),
  );
}
