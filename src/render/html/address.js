// @ts-check
// The part of the URL after `#`, which says what the page shows: `view/item?name=value`.

/** Its message is for the reader. It never repeats the address, which anyone could have written. */
class BadAddress extends Error {}

/** @type {(hash: string) => {view: string, item: string, parameters: URLSearchParams}} */
function parseAddress(hash) {
  const [, view, item, query] = /^#?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { view: view || "summary", item, parameters: new URLSearchParams(query) };
}

let address = parseAddress("");
/** @type {Set<string>} The parameters that the view has asked for. It knows no others. */
const parametersRead = new Set();

/** @type {(path: string, parameters?: Record<string, string | undefined>) => string} */
function addressOf(path, parameters = {}) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) if (value) query.set(name, value);
  return `#${path}${String(query) && "?"}${query}`;
}

/**
 * A value that is not on offer is refused, since an empty list could be read as good news.
 * @type {<T extends string>(name: string, offered?: readonly T[]) => T | undefined}
 */
function parameter(name, offered) {
  parametersRead.add(name);
  const value = /** @type {any} */ (address.parameters.get(name) || undefined);
  if (value === undefined || !offered || offered.includes(value)) return value;
  throw new BadAddress("It asks for a filter’s value or a page that this report doesn’t have.");
}

/** @type {(value: Value) => string} Keeps 5 apart from "5", and no value from "null". */
function written(value) {
  const isPlain = typeof value === "string" && !/^("|null$|[-+\d.e]*$)/.test(value);
  return isPlain ? value : JSON.stringify(value);
}

/** @type {(name: string, offered: Value[]) => Value | undefined} */
function valueParameter(name, offered) {
  const text = parameter(name, offered.map(written));
  return offered.find((it) => written(it) === text);
}

/**
 * Records a change that the view makes to itself.
 * @type {(changes: Record<string, string | undefined>,
 *   options?: {replaces?: boolean, origin?: Origin?}) => void}
 */
function amend(changes, { replaces = false, origin = history.state } = {}) {
  const path = [address.view, address.item].filter(Boolean).join("/");
  const hash = addressOf(path, { ...Object.fromEntries(address.parameters), ...changes });
  history[replaces ? "replaceState" : "pushState"](origin, "", hash);
  address = parseAddress(hash);
}

/** @type {(onChange: () => void) => HTMLElement} Back steps over all that was typed at once. */
function searchBox(onChange) {
  const input = el("input", { type: "search", placeholder: "Words, in any order" });
  input.value = parameter("search") ?? "";
  let isTyping = false;
  input.addEventListener("blur", () => (isTyping = false));
  input.addEventListener("input", () => {
    amend({ search: input.value, page: undefined }, { replaces: isTyping, origin: null });
    isTyping = true;
    onChange();
  });
  return el("label", { class: "search" }, el("span", {}, "Search"), input);
}

/**
 * A menu that is bound to a parameter. Its first option is the one that needs none.
 * @type {(label: string, name: string, options: [string | undefined, string][],
 *   onChange: () => void) => HTMLElement}
 */
function parameterChooser(label, name, options, onChange) {
  const chosen = parameter(
    name,
    options.map(([it]) => it ?? ""),
  );
  return chooser(label, options, chosen ?? options[0][0], (it) => {
    const origin = name === "order" ? history.state : null;
    amend({ [name]: it === options[0][0] ? undefined : it, page: undefined }, { origin });
    onChange();
  });
}

/** @type {(axis: string, values: Value[]) => [string, string][]} */
const valueOptions = (axis, values) => values.map((it) => [written(it), valueName(axis, it)]);
