// @ts-check
// Building blocks of the page. Every string becomes a text node or an attribute, never markup.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | undefined>} Attributes
 */

/** A run of Unicode tag characters, which spell ASCII, or a run of other unseen characters. */
const INVISIBLE =
  /([\u{e0020}-\u{e007e}]+|(?:(?![\n\t\u{e0020}-\u{e007e}])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{DI}\p{NChar}])+)/gu;

/** @type {(run: string) => string} */
function spelledOut(run) {
  const codes = Array.from(run, (it) => it.codePointAt(0) ?? 0);
  if (codes[0] >= 0xe0020 && codes[0] <= 0xe007e) {
    return `⟨invisible: ${codes.map((it) => String.fromCharCode(it - 0xe0000)).join("")}⟩`;
  }
  return codes.map((it) => `⟨U+${it.toString(16).toUpperCase().padStart(4, "0")}⟩`).join("");
}

/** @type {(text: string) => string} */
const visible = (text) => text.replace(INVISIBLE, spelledOut);

/**
 * What is spelled out gets a style of its own, which no reply can forge.
 * @type {(text: string) => Node[]}
 */
function textNodes(text) {
  return text.split(INVISIBLE).map((part, index) => {
    if (index % 2 === 0) return document.createTextNode(part);
    return el("span", { class: "invisible" }, spelledOut(part));
  });
}

/** @type {<T extends Element>(element: T, ...children: (Child | Child[])[]) => T} */
function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) {
    if (!child) continue;
    for (const node of typeof child === "string" ? textNodes(child) : [child]) element.append(node);
  }
  return element;
}

/** @type {<T extends Element>(element: T, attributes: Attributes) => T} */
function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, visible(String(value)));
  }
  return element;
}

/**
 * @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Attributes,
 *   ...children: (Child | Child[])[]) => HTMLElementTagNameMap[Tag]}
 */
function el(tag, attributes = {}, ...children) {
  return fill(withAttributes(document.createElement(tag), attributes), ...children);
}

/** @type {(tag: string, attributes: Attributes, content?: Node[] | string) => SVGElement} */
function svg(tag, attributes, content = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  const children =
    typeof content === "string" ? document.createTextNode(visible(content)) : content;
  return fill(withAttributes(element, attributes), children);
}

/**
 * @type {(attributes: Attributes, onPress: () => void, ...children: (Child | Child[])[])
 *   => HTMLButtonElement}
 */
function button(attributes, onPress, ...children) {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onPress);
  return element;
}

/**
 * @type {<T>(label: string, options: [T, string][], chosen: T, onChange: (value: T) => void)
 *   => HTMLElement}
 */
function chooser(label, options, chosen, onChange) {
  const choices = options.map(([, text]) => el("option", {}, visible(text)));
  const select = el("select", { "aria-label": label }, choices);
  select.selectedIndex = options.findIndex(([value]) => value === chosen);
  select.addEventListener("change", () => onChange(options[select.selectedIndex][0]));
  return el("label", {}, el("span", {}, label), select);
}

/** @type {(...children: Child[]) => HTMLElement} */
const note = (...children) => el("p", { class: "note" }, explained(...children));

/** @type {(...children: Child[]) => HTMLElement} */
const notice = (...children) => el("p", { class: "notice" }, explained(...children));

/** @type {(...children: Child[]) => HTMLElement} */
const small = (...children) => el("small", {}, children);

/**
 * Its content is drawn when it is first opened. On paper it is open.
 * @type {(title: string, draw: () => Child | Child[]) => HTMLElement}
 */
function disclosure(title, draw) {
  if (isPrinting) return el("div", {}, el("h4", {}, title), draw());
  const content = el("div");
  const element = el("details", {}, el("summary", {}, title), content);
  element.addEventListener("toggle", () => fill(content, draw()), { once: true });
  return element;
}

/** @type {(entries: [string, Child][]) => HTMLElement} Those without a value are left out. */
function facts(entries) {
  const known = entries.filter(([, value]) => value);
  const pairs = known.map(([name, it]) =>
    el("div", {}, el("dt", {}, term(name)), el("dd", {}, it)),
  );
  return el("dl", { class: "facts" }, pairs);
}

/** @type {(id: string, title: string, ...children: (Child | Child[])[]) => HTMLElement} */
function section(id, title, ...children) {
  const heading = el("h2", { id: `${id}-heading`, tabindex: -1 }, title);
  return el("section", { id, "aria-labelledby": heading.id }, heading, ...children);
}

/** @type {(command: string) => HTMLElement} */
function commandBlock(command) {
  // A line must not break after a flag's dashes.
  const words = command
    .split(/( )/)
    .map((it) => (/^--[a-z-]+$/.test(it) ? el("span", {}, it) : it));
  const [text, result] = [el("pre", {}, words), el("span", { "aria-live": "polite" }, "Copy")];
  const copy = async () => {
    try {
      // What is pasted is what was read, with nothing unseen in it.
      await navigator.clipboard.writeText(visible(command));
      fill(result, "Copied");
    } catch {
      getSelection()?.selectAllChildren(text);
      fill(result, "Selected");
    }
    setTimeout(() => fill(result, "Copy"), 2000);
  };
  return el("div", { class: "command" }, text, button({ class: "action" }, copy, result));
}
