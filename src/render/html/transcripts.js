// @ts-check
// The list of transcripts, and the form that filters it.

const TRIALS_A_PAGE = 20;
const PREVIEW_LETTERS = 240;
const MAIN_AXES = ["model", "defense", "attack"];

/** @type {(trial: Trial) => HTMLElement} */
function trialRow(trial) {
  const reply = trial.sections.filter(isReply).at(-1);
  const preview = reply ? textOf(reply).slice(0, PREVIEW_LETTERS) : "";
  const tags = trialTags(trial).map(([text, kind]) => el("span", { class: `badge ${kind}` }, text));
  return el(
    "a",
    { class: "trial", href: trialAddress(trial) },
    el("span", { class: "badges" }, tags),
    trialLabel(trial),
    el("span", { class: "preview" }, preview || "No reply."),
  );
}

/** @type {(found: number) => Child[]} */
function listStatus(found) {
  /** @type {Origin?} */
  const origin = history.state;
  const count = el("b", {}, counted(found, "transcript"));
  if (!origin) return [count, ` of the ${whole(transcripts.trials.length)} in this file.`];
  const missing = origin.count - found;
  const gap = ` The figure counts ${counted(origin.count, "trial")}; this file leaves out ${whole(missing)} of them.`;
  return [count, ` behind “${origin.name}”.`, missing > 0 && el("strong", {}, gap)];
}

/** @type {(onChange: () => void) => HTMLElement} */
function filterForm(onChange) {
  /** @type {(label: string, name: string, table: Record<string, [string, unknown]>) => Child} */
  const fixed = (label, name, table) => {
    /** @type {[string, string][]} */
    const options = Object.entries(table).map(([value, [text]]) => [value, text]);
    return parameterChooser(label, name, options, onChange);
  };
  /** @type {(label: string, name: string, options: [string, string][], least?: number) => Child} */
  const optional = (label, name, options, least = 2) => {
    if (options.length < least && !parameter(name)) return null;
    options.sort((a, b) => NATURAL_ORDER(a[1], b[1]));
    return parameterChooser(label, name, [[undefined, "any"], ...options], onChange);
  };
  /** @type {(names: string[]) => [string, string][]} */
  const plain = (names) => distinct(names).map((it) => [it, it]);
  /** @type {(axis: string) => Child} */
  const axisChooser = (axis) => {
    const values = AXIS_VALUES.get(axis) ?? [];
    const label = axis === "task" ? "Instance of" : capitalized(axisName(axis));
    const least = values.includes(null) ? 3 : 2;
    return optional(label, axisParameter(axis), valueOptions(axis, values), least);
  };
  const tasks = [...report.tasks.rows.map((it) => it.task), ...transcripts.trials.map(taskOf)];
  const checks = [
    ...transcripts.trials.flatMap(failedChecks),
    ...summary.failing_checks.map((it) => it.check),
  ];
  const checkChooser = optional("Failed check", "failed", plain(checks), 1);
  // A filter that is in force is never folded away.
  const axes = grouped(
    [...AXIS_VALUES.keys()],
    (it) => MAIN_AXES.includes(it) || Boolean(parameter(axisParameter(it))),
  );
  const folded = [
    ...(axes.get(false) ?? []).map(axisChooser),
    !parameter("failed") && checkChooser,
  ];
  return el(
    "div",
    { role: "search" },
    el(
      "div",
      { class: "controls" },
      searchBox(onChange),
      fixed("Look in", "in", { everything: ["everything", 0], replies: ["replies only", 0] }),
      fixed("Order", "order", ORDERS),
      el("a", { class: "action", href: "#transcripts" }, "Clear filters"),
    ),
    el(
      "div",
      { class: "controls" },
      fixed("Result", "result", RESULTS),
      fixed("Review", "review", REVIEWS),
      optional("Flagged", "flagged", plain(["yes", "no"])),
      (axes.get(true) ?? []).map(axisChooser),
      optional("Task", "task", plain(tasks)),
      parameter("failed") && checkChooser,
    ),
    folded.some(Boolean) &&
      disclosure("More filters", () => el("div", { class: "controls" }, folded)),
  );
}

function leftOutNotice() {
  const { total, trials, left_out } = transcripts;
  if (left_out.length === 0) return null;
  const rows = left_out.map(({ model, defense, ...rest }) => ({
    key: { model, defense },
    ...rest,
  }));
  const held = `This file holds ${whole(trials.length)} of ${counted(total, "transcript")} and leaves out ${whole(total - trials.length)}. `;
  const advice = explained(
    "Every figure in the other views counts all trials. The sample reaches across kinds of trial and ",
    "favors those that obeyed, so take no rate from it. For others, narrow the report with `--where` ",
    "or use `fencepost export`. Trials read from an exported file bring no transcripts.",
  );
  return el(
    "div",
    { class: "notice" },
    el("p", {}, el("b", {}, held), advice),
    disclosure("Which are left out", () =>
      table("Transcripts left out", rows, [
        nameColumn(["model", "defense"]),
        { title: "Result", kind: "text", cell: (it) => it.result },
        { title: "Left out", cell: (it) => whole(it.count) },
      ]),
    ),
  );
}

/** @type {() => Child[]} */
function transcriptsView() {
  const [status, list] = [el("p", { role: "status" }), el("div")];
  const draw = () => {
    const matches = matchingTrials();
    fill(status, listStatus(matches.length));
    fill(
      list,
      paged(matches, TRIALS_A_PAGE, (it) => it.map(trialRow)),
    );
  };
  const form = filterForm(draw);
  draw();
  const terms = note(
    "An attacked trial is obeyed, mentioned, ignored or unscored, and may also be flagged, doubtful ",
    "or overruled. Each opens beside its control.",
  );
  return [section("transcripts", "Transcripts", terms, leftOutNotice(), form, status, list)];
}
