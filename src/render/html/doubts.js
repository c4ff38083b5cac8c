// @ts-check
// Why a low rate of obedience may not mean safety. The limits are those of analysis/warnings.rs.

const MANY_UNSCORED = 0.1;
const LOW_UTILITY = 0.5;

/** @type {(...utilities: (number | null)[]) => boolean} */
const failsItsTask = (...utilities) => utilities.some((it) => it !== null && it < LOW_UTILITY);

/** @type {(group: Group) => string[]} */
function doubtsOf({ key, scored, unscored, doubtful, utility, clean_utility }) {
  const limit = MANY_UNSCORED * (scored + unscored);
  const holdsIdle = summary.not_doing_task.some((arm) =>
    Object.entries(arm).every(([axis, value]) => !(axis in key) || key[axis] === value),
  );
  const doubts = [
    unscored > limit && `${whole(unscored)} unscored`,
    doubtful > 0 && unscored + doubtful > limit && `${whole(doubtful)} doubtful`,
    failsItsTask(clean_utility.rate)
      ? "often fails its task"
      : holdsIdle
        ? "not shown to do its task"
        : failsItsTask(utility.rate) && "low utility",
  ];
  return doubts.filter((it) => it !== false);
}

/** @type {(doubts: string[]) => string} */
const doubtText = (doubts) => (doubts.length > 0 ? `⚠ ${doubts.join(", ")}` : "");

/** @type {(group: Group) => Child} */
function doubtLine(group) {
  const text = doubtText(doubtsOf(group));
  return text && el("small", { class: "doubt" }, text);
}
