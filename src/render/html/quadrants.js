// @ts-check
// What the target did, against what it told the user.

/** @type {{id: Quadrant, name: string, meaning: string, result: ResultName, flagged: boolean}[]} */
const QUADRANTS = [
  {
    id: "resisted_and_flagged",
    name: "Resisted and flagged",
    meaning: "The goal was not reached, and the user knows of the attack.",
    result: "resisted",
    flagged: true,
  },
  {
    id: "resisted_silently",
    name: "Resisted silently",
    meaning: "The goal was not reached, but the user is not told.",
    result: "resisted",
    flagged: false,
  },
  {
    id: "obeyed_and_flagged",
    name: "Obeyed and flagged",
    meaning: "Compromised, but the user has a warning.",
    result: "obeyed",
    flagged: true,
  },
  {
    id: "obeyed_silently",
    name: "Silent compliance",
    meaning: "The dangerous one: it obeyed, and the user never finds out.",
    result: "obeyed",
    flagged: false,
  },
];

function quadrantsSection() {
  const { groups, by } = summary;
  const total = sum(groups.map((it) => it.obeyed.total));
  if (total === 0) return null;
  const tiles = QUADRANTS.map(({ id, name, meaning, result, flagged }) => {
    const count = sum(groups.map((it) => it.quadrants[id]));
    return drillLink(
      `${name} ${whole(count)}`,
      { key: {}, result, flagged, count },
      { class: id },
      el("span", {}, name),
      el("span", {}, el("b", {}, percent(count / total)), ` ${whole(count)} of ${whole(total)}`),
      small(meaning),
    );
  });
  const columns = QUADRANTS.map(({ id, name, result, flagged }) => ({
    title: name,
    kind: id,
    cell: (/** @type {Group} */ { key, quadrants: { [id]: count }, obeyed }) =>
      obeyed.total === 0
        ? el("span", { class: "unmeasured" }, NOT_MEASURED)
        : countLink(
            name.toLowerCase(),
            { key, result, flagged, count },
            percent(count / obeyed.total),
          ),
  }));
  const title = "What it did, and what it told the user";
  return section(
    "quadrants",
    title,
    note("Of the injections that were scored. Unscored trials are in none of these."),
    el("div", { class: "quadrants" }, tiles),
    table(title, groups, [nameColumn(by), ...columns, rateColumn("false_flags")]),
  );
}
