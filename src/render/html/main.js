// @ts-check
// Puts the page together.

function drawPage() {
  const skip = el("a", { class: "skip", href: "#summary" }, "Skip to the content");
  skip.addEventListener("click", (event) => {
    event.preventDefault();
    main.focus();
  });
  const links = Object.entries(VIEWS).map(
    ([view, { name }]) => name && el("a", { href: `#${view}` }, name),
  );
  const header = el(
    "header",
    {},
    el("h1", {}, el("span", {}, "fencepost "), "Prompt injection report"),
    el("p", {}, SUBJECT),
    button({ class: "action print" }, () => print(), "Print"),
    fill(menu, links),
  );
  document.body.append(skip, header, main);
  listenForTips();
  listenForAddresses();
  listenForPrinting();
  showAddress("load");
}

drawPage();
