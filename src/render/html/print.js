// @ts-check
// On paper the report is one document. A weakness, a trial or a list of trials prints alone.

const PRINTED_VIEWS = ["summary", "results", "attacks", "tasks", "method"];

/** While it is set, everything is drawn unfolded. */
let isPrinting = false;

/** @type {() => Child[]} */
function wholeReport() {
  const shown = address;
  const parts = PRINTED_VIEWS.flatMap((view) => {
    // A filter that was left on must not hide rows from the signed copy.
    address = parseAddress(view);
    return VIEWS[view].draw();
  });
  address = shown;
  const lines = ["Reviewed by", "Date", "Signature"].map((it) => el("span", {}, it));
  return [...parts, el("p", { class: "sign-off" }, lines)];
}

function listenForPrinting() {
  const paper = el("div", { class: "paper" });
  addEventListener("beforeprint", () => {
    if (address.view === "transcripts") return;
    isPrinting = true;
    try {
      main.after(fill(paper, PRINTED_VIEWS.includes(address.view) ? wholeReport() : drawView()));
    } finally {
      isPrinting = false;
    }
  });
  addEventListener("afterprint", () => fill(paper).remove());
}
