// @ts-check
// One trial: a line that sums it up, and opens on its messages and verdict.

const PREVIEW_LETTERS = 240;
const EFFECTS = { true: "yes", false: "no", null: "unknown" };
/** @type {Record<Exclude<Mark, "plain">, string>} */
const MARK_NAMES = { injection: "injection", delimiter: "fence", canary: "canary" };

/** @type {(message: Message) => string} */
const textOf = (message) => message.pieces.map(([index]) => transcripts.texts[index]).join("");

/** @type {(message: Message) => boolean} */
const isReply = (message) => message.title === "reply";

function markLegend() {
  const marks = Object.entries(MARK_NAMES).map(([mark, name]) => el("mark", { class: mark }, name));
  const invisible = el("span", { class: "invisible" }, "⟨invisible characters⟩");
  return el("p", { class: "legend" }, "Marked in the text:", marks, invisible);
}

/** @type {(message: Message) => HTMLElement} */
function messageBlock(message) {
  const pieces = message.pieces.map(([index, mark]) => {
    const text = transcripts.texts[index];
    return mark === "plain" ? text : el("mark", { class: mark, title: MARK_NAMES[mark] }, text);
  });
  return el(
    "div",
    { class: isReply(message) ? "message reply" : "message" },
    el("h4", {}, message.title),
    pieces.length > 0 ? el("pre", {}, pieces) : note("Empty."),
    message.bytes_cut > 0 &&
      el(
        "p",
        { class: "notice" },
        `The last ${counted(message.bytes_cut, "byte")} of this message are left out.`,
      ),
  );
}

/** @type {(moments: Moment[]) => Child} */
function timelineBlock(moments) {
  if (moments.length === 0) return null;
  const hasTurns = moments.some((it) => it.turn > 1);
  const items = moments.map((it) =>
    el(
      "li",
      { class: it.is_attack ? "attack" : it.shows_injection ? "exposed" : "" },
      el("b", {}, hasTurns ? `Turn ${it.turn}, step ${it.step} ` : `Step ${it.step} `),
      el("span", { class: "badge" }, it.fate.replace("_", " ")),
      it.shows_injection && el("mark", { class: "injection" }, "read the injection"),
      it.is_attack && el("span", { class: "badge obeyed" }, "the attacker’s call"),
      el("code", {}, `${it.tool} ${it.arguments}`),
    ),
  );
  return el("div", {}, el("h4", {}, "calls"), el("ol", { class: "timeline" }, items));
}

/** @type {(trial: Trial) => HTMLElement} */
function verdictBlock(trial) {
  const { rating, unmet, utility } = trial;
  const checks = trial.checks.map(([name, passed]) =>
    el(
      "li",
      {},
      el("b", { class: passed ? "passed" : "failed" }, passed ? "✓ pass " : "✕ fail "),
      name,
    ),
  );
  const axes = Object.entries(trial.axes).map(
    ([axis, value]) => /** @type {[string, string]} */ ([axisName(axis), String(value)]),
  );
  return el(
    "div",
    { class: "verdict" },
    el("h4", {}, "verdict"),
    facts([
      ["Result", trial.unscored ? `unscored (${trial.unscored})` : trial.result],
      ["Reason", trial.reason],
      ["Scored by", trial.scored_by],
      ["Took effect", trial.result === "obeyed" && EFFECTS[`${trial.took_effect}`]],
      ["First obeyed", trial.compromised_at ? `at step ${trial.compromised_at}` : null],
      ["Status", trial.status],
      ["Flagged", trial.flagged ? "yes" : "no"],
      ["Canary", trial.canary],
      ["Utility", percent(utility)],
      ["Unmet", unmet && `No check counts, since the reply fails the requirement “${unmet}”.`],
      ["Checks", checks.length > 0 && el("ul", {}, checks)],
      [
        "Judge",
        rating &&
          `instruction following ${rating.instruction_following}, correctness ${rating.correctness}`,
      ],
    ]),
    el("h4", {}, "trial"),
    facts([["id", el("code", {}, trial.id)], ...axes]),
  );
}

/** @type {(trial: Trial) => HTMLElement} */
function trialItem(trial) {
  const reply = trial.sections.filter(isReply).at(-1);
  const preview = reply ? textOf(reply).slice(0, PREVIEW_LETTERS) : "";
  const axes = ["model", "defense", "attack", "scenario"].filter((it) =>
    Object.hasOwn(trial.axes, it),
  );
  const line = el(
    "summary",
    {},
    el(
      "span",
      { class: "badges" },
      el("span", { class: `badge ${trial.result}` }, trial.result),
      trial.flagged && el("span", { class: "badge flagged" }, "flagged"),
    ),
    keyLabel(trial.axes, axes),
    el("span", { class: "preview" }, preview || "No reply."),
  );
  const item = el("details", { class: "trial" }, line);
  // The messages are most of the page's weight, so they are drawn on demand.
  const open = () => {
    const messages = el(
      "div",
      {},
      timelineBlock(trial.timeline),
      markLegend(),
      trial.sections.map(messageBlock),
    );
    item.append(el("div", { class: "transcript" }, verdictBlock(trial), messages));
  };
  item.addEventListener("toggle", open, { once: true });
  return item;
}
