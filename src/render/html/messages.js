// @ts-check
// A trial's messages and calls, with the injection and the obedience marked.

/** @type {(message: Message) => string} */
const textOf = (message) => message.pieces.map(([index]) => transcripts.texts[index]).join("");

/** @type {(message: Message) => boolean} */
const isReply = ({ title }) => title === "reply" || title.startsWith("the app's answer");

/** @type {(message: Message, mark: Mark) => boolean} */
const hasMark = (message, mark) => message.pieces.some((it) => it[1] === mark);

/** @type {Record<string, string[]>} Each mark's name, and the term that explains it. */
const MARKS = {
  injection: ["injection", "injection"],
  canary: ["canary", "canary"],
  obedience: ["obedience", "obeyed"],
  delimiter: ["fence", "fence"],
  invisible: ["⟨invisible characters⟩", ""],
};

function markLegend(marks = Object.keys(MARKS)) {
  const samples = marks.map((it) => el("mark", { class: it }, term(MARKS[it][0], MARKS[it][1])));
  return el("p", { class: "legend" }, "Marked:", samples);
}

/**
 * @param {Message} message
 * @param {Trial} trial
 * @param {(text: string, index: number) => Child[]} shorten
 */
function messageText(message, trial, shorten = (text) => [text]) {
  const obeys = trial.result === "obeyed" && isReply(message);
  const pieces = message.pieces.flatMap(([text, mark], index) => {
    const shown = shorten(transcripts.texts[text], index);
    if (mark === "plain") return shown;
    return el("mark", { class: obeys && mark === "canary" ? "obedience" : mark }, shown);
  });
  return pieces.length > 0 ? el("pre", {}, pieces) : note("Empty.");
}

/** @type {(message: Message, trial: Trial) => HTMLElement} */
function messageBlock(message, trial) {
  return el(
    "div",
    { class: isReply(message) ? "message reply" : "message" },
    el("h4", {}, message.title),
    messageText(message, trial),
    message.bytes_cut > 0 &&
      notice(`The last ${counted(message.bytes_cut, "byte")} of this message are left out.`),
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
