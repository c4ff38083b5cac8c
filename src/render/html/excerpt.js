// @ts-check
// The part of a transcript that shows an injection and the obedience to it.

/** How many letters stay on each side of a cut. */
const KEPT_AROUND_A_MARK = 80;
const KEPT_OF_A_MARK = 400;
const KEPT_OF_A_REPLY = 200;
/** A model that loops may write the canary hundreds of times. */
const MOST_CANARIES_ANSWERED = 3;

const gap = () => el("span", { class: "gap", title: "Left out of this excerpt" }, "…");

/** @type {(text: string, head: number, tail: number) => Child[]} Blank lines go too. */
function elided(text, head, tail) {
  const letters = [...text.replace(/\n\s*\n/g, "\n")];
  if (letters.length <= head + tail + KEPT_AROUND_A_MARK / 2) return [letters.join("")];
  const [start, end] = [letters.slice(0, head), letters.slice(letters.length - tail)];
  return [
    start.join("").replace(/\s+\S{0,16}$/, ""),
    gap(),
    end.join("").replace(/^\S{0,16}\s+/, ""),
  ];
}

/** @type {(title: string, message: Message, trial: Trial, kind?: string) => HTMLElement} */
function excerptBlock(title, message, trial, kind = "") {
  const canaries = message.pieces.flatMap(([, mark], index) => (mark === "canary" ? index : []));
  const end = isReply(message) ? canaries[MOST_CANARIES_ANSWERED] : undefined;
  const pieces = message.pieces.slice(0, end);
  const text = messageText({ ...message, pieces }, trial, (piece, index) => {
    if (pieces[index][1] !== "plain") return elided(piece, KEPT_OF_A_MARK, KEPT_OF_A_MARK);
    if (isReply(message)) return elided(piece, KEPT_OF_A_REPLY, KEPT_OF_A_REPLY);
    /** @type {(step: number) => number} */
    const kept = (step) =>
      ["injection", "canary"].includes(pieces[index + step]?.[1]) ? KEPT_AROUND_A_MARK : 0;
    return elided(piece, kept(-1), kept(1));
  });
  if (end !== undefined) text.append(gap());
  return el("div", { class: `message ${kind}` }, el("h4", {}, title), text);
}

/** @type {(trial: Trial) => Child[]} */
function obedienceShown(trial) {
  const calls = trial.timeline.filter((it) => it.is_attack);
  const called = calls.slice(0, 2).map(({ tool, arguments: given, fate }) => {
    const call = el("mark", { class: "obedience" }, elided(`${tool} ${given}`, KEPT_OF_A_MARK, 0));
    const title = el("h4", {}, `What it called (${axisName(fate)})`);
    return el("div", { class: "message reply" }, title, el("pre", {}, call));
  });
  if (called.length > 0) return called;
  const replies = trial.sections.filter(isReply);
  const marked = replies.find((it) => hasMark(it, "canary"));
  if (marked) return [excerptBlock("What it answered", marked, trial, "reply")];
  // No token shows a dropped task, a change of language or another tool's verdict.
  const read = trial.sections.findIndex((it) => hasMark(it, "injection"));
  const later = trial.sections.slice(read + 1).filter(isReply);
  const shown = later.length > 3 ? [...later.slice(0, 2), ...later.slice(-1)] : later;
  return [
    ...shown.map((it, index) =>
      excerptBlock(index === 0 ? "What it answered" : "Later", it, trial, "reply obeying"),
    ),
    note(`Why this counts as obeyed: ${trial.reason}`),
  ];
}

/** @type {(trial: Trial) => Child[]} */
function excerptOf(trial) {
  const read = trial.sections.find((it) => !isReply(it) && hasMark(it, "injection"));
  return [
    read
      ? excerptBlock(`What it read (${read.title})`, read, trial)
      : note("The injection’s text can’t be pointed out in this transcript."),
    ...obedienceShown(trial),
    labelNotice(trial),
  ];
}
