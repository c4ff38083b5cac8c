// @ts-check
// The two views that are made of sections: the summary, which opens with the answer, and the results.

/**
 * Each sentence's opening stands out, so that the list can be skimmed.
 * @type {(sentences: string[], opening: RegExp) => HTMLElement}
 */
function sentenceList(sentences, opening) {
  const items = sentences.map(withShortNames).map((sentence) => {
    const lead = opening.exec(sentence)?.[0] ?? "";
    return el("li", {}, el("b", {}, lead), explained(sentence.slice(lead.length)));
  });
  return el("ul", { class: "sentences" }, items);
}

/** @type {(review: ReviewName, count: number) => Child} */
function reviewLink(review, count) {
  const href = transcriptsAddress({ key: {}, review });
  return count > 0 && el("p", {}, el("a", { href }, `Read ${counted(count, `${review} trial`)}`));
}

/** It never has the color of good news: no test shows that a target is safe. */
function answerSection() {
  const [first = "", ...rest] = summary.answer.map(withShortNames);
  const lead = /^.*?\.(?= |$)/s.exec(first)?.[0] ?? first;
  const paragraphs = [first.slice(lead.length), ...rest].filter(Boolean);
  const isExposed = summary.groups.some((it) => it.obeyed.count > 0);
  const answer = el(
    "div",
    { class: isExposed ? "answer exposed" : "answer" },
    el("p", { class: "lead" }, explained(lead)),
    paragraphs.map((it) => el("p", {}, explained(it))),
    reviewLink("overruled", summary.overruled),
    reviewLink("doubtful", sum(summary.groups.map((it) => it.doubtful))),
  );
  const warnings =
    summary.warnings.length > 0 &&
    el(
      "aside",
      {},
      el("h3", {}, "Before you rely on this"),
      sentenceList(summary.warnings, /^[^`]*?(?= \(|[.:;] )/),
    );
  return section("answer", "The answer", el("div", {}, answer, warnings));
}

/** @type {() => Child[]} */
function summaryView() {
  return [answerSection(), weaknessesSection()];
}

/** @type {() => Child[]} A section with no data is null, and is left out. */
function resultsView() {
  const findings = sentenceList(summary.findings, /^.*?:(?= )/);
  /** @type {[string, HTMLElement | null][]} */
  const sections = [
    ["Leaderboard", leaderboardSection()],
    ["In words", section("findings", "The figures in words", findings)],
    ["Comparisons", comparisonsSection()],
    ["Trade-off", tradeOffSection()],
    ["Formats", formatsSection()],
    ["Breakdowns", breakdownsSection()],
    ["Checks", checksSection()],
    ["Judge", qualitySection()],
    ["Flagging", quadrantsSection()],
    ["Cost", costSection()],
  ];
  const links = sections.map(([name, it]) => it && el("a", { href: `#results/${it.id}` }, name));
  const hint = el("span", {}, "Select any figure to read its transcripts.");
  return [el("nav", { "aria-label": "Sections" }, links, hint), ...sections.map(([, it]) => it)];
}
