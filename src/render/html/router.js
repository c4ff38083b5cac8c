// @ts-check
// Draws the view that the address names, and follows links, Back and Forward.

/** @typedef {{name: string, count: number}} Origin The figure that led to a list of transcripts. */

/**
 * A view with a `name` is in the menu; one with a `parent` shows a single item of that view.
 * @type {Record<string, {draw: () => Child[], name?: string, parent?: string}>}
 */
const VIEWS = {
  summary: { name: "Summary", draw: summaryView },
  results: { name: "Results", draw: resultsView },
  attacks: { name: "By attack", draw: attacksView },
  tasks: { name: "By task", draw: tasksView },
  transcripts: { name: "Transcripts", draw: transcriptsView },
  method: { name: "Method", draw: methodView },
  weakness: { parent: "summary", draw: weaknessView },
  trial: { parent: "transcripts", draw: trialView },
};
const MOST_VIEWS_KEPT = 8;

const main = el("main", { tabindex: -1 });
const menu = el("nav", { "aria-label": "Views" });
/** @type {WeakMap<Element, Origin>} */
const ORIGINS = new WeakMap();
/** @type {Map<string, {nodes: Node[], focused: Element?}>} Back finds a view as it was left. */
const viewsLeft = new Map();

const addressKey = () => `${address.view}/${address.item}?${address.parameters}`;

/** @type {() => Child[]} */
function drawView() {
  parametersRead.clear();
  try {
    if (!Object.hasOwn(VIEWS, address.view)) throw new BadAddress("It names no view.");
    const { draw, parent } = VIEWS[address.view];
    const parts = draw();
    if ([...address.parameters.keys()].some((it) => !parametersRead.has(it))) {
      throw new BadAddress("It names a filter that this view doesn’t have.");
    }
    const hasItem = parts.some((it) => it instanceof Element && it.id === address.item);
    if (address.item && !parent && !hasItem) throw new BadAddress("It names no section.");
    return parts;
  } catch (error) {
    if (!(error instanceof BadAddress)) throw error;
    const advice = " It may be mistyped, or come from another report.";
    return [
      section(
        "lost",
        "This report has nothing at that address",
        el("p", { class: "prose" }, error.message, advice),
        el("p", {}, el("a", { href: "#summary" }, "Go to the summary")),
      ),
    ];
  }
}

function markPlace() {
  const current =
    Object.hasOwn(VIEWS, address.view) && (VIEWS[address.view].parent ?? address.view);
  for (const link of menu.querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${current}` ? "page" : null;
  }
  document.title = visible(`${main.querySelector("h2")?.textContent} · fencepost · ${SUBJECT}`);
}

/** @type {(cause: "load" | "link" | "history") => void} */
function showAddress(cause) {
  hideTip();
  if (cause !== "load") {
    viewsLeft.set(addressKey(), { nodes: [...main.childNodes], focused: document.activeElement });
  }
  address = parseAddress(location.hash);
  const kept = cause === "history" ? viewsLeft.get(addressKey()) : undefined;
  viewsLeft.delete(addressKey());
  if (viewsLeft.size > MOST_VIEWS_KEPT) viewsLeft.delete([...viewsLeft.keys()][0]);
  fill(main, kept?.nodes ?? drawView());
  markPlace();
  // The browser itself scrolls to where a view was left.
  if (kept?.focused instanceof HTMLElement) return kept.focused.focus({ preventScroll: true });
  const part = [...main.children].find((it) => it.id === address.item);
  if (cause !== "load") (part ?? main).querySelector("h2")?.focus({ preventScroll: true });
  if (part) part.scrollIntoView();
  else if (cause !== "load") scrollTo(0, 0);
}

function listenForAddresses() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='#']");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!(link instanceof HTMLAnchorElement) || !isPlain || event.defaultPrevented) return;
    event.preventDefault();
    // The figure's words stay out of the address, where they could be forged.
    const method = link.hash === location.hash ? "replaceState" : "pushState";
    history[method](ORIGINS.get(link) ?? null, "", link.hash);
    showAddress("link");
  });
  addEventListener("popstate", () => showAddress("history"));
}
