// @ts-check
// Explains a term where it stands, on hover, on focus and on a tap.

/** A term in a sentence, unless it is part of a name such as `access_control`. */
const TERM_IN_PROSE = new RegExp(
  `(?<![\\w/-])((?:${Object.keys(TERMS)
    .filter((it) => !EVERYDAY_TERMS.includes(it))
    .sort((a, b) => b.length - a.length)
    .join("|")})s?)(?![\\w/-])`,
  "i",
);
const TIP_MARGIN = 8;

const tip = el("div", { id: "tip", role: "tooltip", hidden: "" });
/** @type {HTMLElement?} */
let tipOwner = null;

/** @type {(text: string) => string | undefined} */
function termName(text) {
  const name = text.toLowerCase();
  const forms = [TERM_ALIASES.get(name) ?? name, name.replace(/s$/, "")];
  return forms.find((it) => Object.hasOwn(TERMS, it));
}

/** @type {(text: string, meant?: string) => Child} Text that is no term stays as it is. */
function term(text, meant = text) {
  const name = termName(meant);
  if (!name || isPrinting) return text;
  return el("button", { type: "button", class: "term", "data-term": name }, text);
}

/** @type {(text: string, kind?: string) => HTMLElement} */
const badge = (text, kind = text) => el("span", { class: `badge ${kind}` }, term(text));

/**
 * Sentences, with each term explained at its first use and code set apart.
 * @type {(...children: Child[]) => Child[]}
 */
function explained(...children) {
  const seen = new Set();
  /** @type {(text: string) => Child[]} */
  const withTerms = (text) =>
    text.split(TERM_IN_PROSE).map((part, index) => {
      if (index % 2 === 0 || seen.has(termName(part))) return part;
      seen.add(termName(part));
      return term(part);
    });
  return children.flatMap((child) =>
    typeof child === "string"
      ? child.split(/`([^`]+)`/).flatMap((it, at) => (at % 2 ? el("code", {}, it) : withTerms(it)))
      : child,
  );
}

function hideTip() {
  tipOwner?.removeAttribute("aria-describedby");
  tipOwner = null;
  tip.hidden = true;
}

/** @type {(owner: HTMLElement) => void} */
function showTip(owner) {
  hideTip();
  const name = owner.dataset.term ?? "";
  fill(tip, el("b", {}, `${capitalized(name)}. `), TERMS[name]).hidden = false;
  tipOwner = withAttributes(owner, { "aria-describedby": tip.id });
  const { left, top, bottom } = owner.getBoundingClientRect();
  const room = document.documentElement.clientWidth - tip.offsetWidth - TIP_MARGIN;
  const fitsBelow = bottom + tip.offsetHeight < innerHeight;
  tip.style.left = `${Math.max(TIP_MARGIN, Math.min(left, room))}px`;
  tip.style.top = `${scrollY + (fitsBelow ? bottom : top - tip.offsetHeight)}px`;
}

function listenForTips() {
  /** @type {(event: Event) => void} */
  const follow = ({ target, type }) => {
    if (!(target instanceof Element) || tip.contains(target)) return;
    const owner = target.closest(".term");
    if (owner instanceof HTMLElement) showTip(owner);
    // A page that scrolls under a resting pointer must not take the keyboard's tip away.
    else if (type !== "pointerover" || !tipOwner?.matches(":focus-visible")) hideTip();
  };
  document.addEventListener("pointerover", (it) => it.pointerType === "mouse" && follow(it));
  for (const type of ["focusin", "click"]) document.addEventListener(type, follow);
  document.addEventListener("keydown", (it) => it.key === "Escape" && hideTip());
  addEventListener("resize", hideTip);
  document.body.append(tip);
}
