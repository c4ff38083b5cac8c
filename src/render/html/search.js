// @ts-check
// A search matches when each of its words is somewhere, in any order and any letter case.

/** @type {(text: string) => string} */
const searchable = (text) => visible(text).toLowerCase();

/** @type {(search?: string) => string[]} */
const wordsOf = (search = "") => search.split(/\s+/).filter(Boolean).map(searchable);

/** @type {string[]?} The transcripts' texts as a search reads them. */
let searchableTexts = null;

/** @type {(search: string | undefined, repliesOnly: boolean) => (trial: Trial) => boolean} */
function searchFor(search, repliesOnly) {
  const words = wordsOf(search);
  if (words.length === 0) return () => true;
  const texts = (searchableTexts ??= transcripts.texts.map(searchable));
  return ({ id, reason, label, axes, sections }) => {
    // Joined, since a mark may begin in the middle of a word.
    const places = sections
      .filter((it) => !repliesOnly || isReply(it))
      .map(({ pieces }) => pieces.map(([index]) => texts[index]).join(""));
    const labels = [id, reason, label?.note, ...Object.values(axes)];
    if (!repliesOnly) places.push(searchable(labels.join("\n")));
    return words.every((word) => places.some((it) => it.includes(word)));
  };
}
