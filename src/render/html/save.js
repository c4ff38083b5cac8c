// @ts-check
// Saves a chart as a file.

/** Browsers refuse a canvas much over these. */
const LONGEST_PNG_SIDE = 16000;
const MOST_PNG_PIXELS = 16e6;

/** @type {(drawing: SVGElement) => string} */
const svgSource = (drawing) => new XMLSerializer().serializeToString(drawing);

/** @type {(drawing: SVGElement) => Promise<Blob>} */
async function asPng(drawing) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgSource(drawing))}`;
  await image.decode();
  const { width, height } = image;
  const limits = [
    LONGEST_PNG_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PNG_PIXELS / width / height),
  ];
  const scale = Math.min(2, ...limits);
  const canvas = el("canvas", {
    width: Math.floor(width * scale),
    height: Math.floor(height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((it) => (it ? resolve(it) : reject())));
}

/** @type {(title: string, ending: string, content: Blob) => void} */
function download(title, ending, content) {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const href = URL.createObjectURL(content);
  el("a", {
    href,
    download: `${["fencepost", ...words].join("-").slice(0, 80)}.${ending}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(title: string, draw: () => SVGElement) => HTMLElement} */
function saveButtons(title, draw) {
  const failure = el("span", { "aria-live": "polite" });
  const saveSvg = () =>
    download(title, "svg", new Blob([svgSource(draw())], { type: "image/svg+xml" }));
  const savePng = () =>
    asPng(draw()).then(
      (it) => download(title, "png", it),
      () => fill(failure, "This browser could not make the PNG. Save the SVG instead."),
    );
  return el(
    "p",
    { class: "save" },
    failure,
    button({ class: "action", "aria-label": `Save as SVG: ${title}` }, saveSvg, "Save as SVG"),
    button({ class: "action", "aria-label": `Save as PNG: ${title}` }, savePng, "Save as PNG"),
  );
}
