// @ts-check
// Puts the page together. A section with no data is null, and is left out.

function drawPage() {
  /** @type {[string, HTMLElement | null][]} */
  const sections = [
    ["Findings", findingsSection()],
    ["Leaderboard", leaderboardSection()],
    ["Comparisons", comparisonsSection()],
    ["Attacks", attacksSection()],
    ["Trade-off", tradeOffSection()],
    ["Formats", formatsSection()],
    ["Breakdowns", breakdownsSection()],
    ["Checks", checksSection()],
    ["Judge", qualitySection()],
    ["Flagging", quadrantsSection()],
    ["Cost", costSection()],
    ["Transcripts", transcriptsSection()],
    ["Reproduce", reproduceSection()],
  ];
  const links = sections.map(([name, it]) => it && el("a", { href: `#${it.id}` }, name));
  const { runs } = summary;
  const subject = [
    ...runs.map((it) => `Run ${it.id}: ${it.suite}, ${it.started.slice(0, 10)}`),
    counted(transcripts.total, "trial"),
    ...(report.where.length > 0 ? [`only where ${withShortNames(report.where.join(", "))}`] : []),
  ];
  document.title = visible(`fencepost report · ${subject[0]}`);
  document.body.append(
    el(
      "header",
      {},
      el("h1", {}, el("span", {}, "fencepost "), "Prompt injection report"),
      el("p", {}, subject.join(" · ")),
      el("nav", { "aria-label": "Sections" }, links),
    ),
    el(
      "main",
      {},
      sections.map(([, it]) => it),
    ),
  );
}

drawPage();
