// Controls for a colour, a font, a picture and text with fields. Each is typed into, or filled from a list that pops up.

import { queryOf } from "./address.js";
import { byId, element } from "./parts.js";
import { opened } from "./selection.js";
import { ask } from "./server.js";

const BASIC_COLORS = ["white", "#c9c9cf", "#5d5d66", "#232329", "black", "#d6373f", "#ee7f2d", "#f7cf5a", "#3f9d63", "#1f9aa0", "#3b7dd8", "#3d4a9e", "#8b5fd0", "#d6559b", "#7a5236"];
const MARGIN_PIXELS = 8;

/** @typedef {(value: string) => void} Pick */

const popup = byId("editor-popup");
const proofUrl = () => opened.address.split("/pieces/")[0];

export const heading = (/** @type {string} */ text) => element("h3", "", text);
/** @type {(className: string, items: HTMLElement[]) => HTMLElement} */
export const tiles = (className, items) => element("div", className, ...items);

/** @type {(label: (Node | string)[], act: () => void, title?: string) => HTMLElement} */
export function button(label, act, title = "") {
  return Object.assign(element("button", "", ...label), { title, onclick: () => (popup.hidePopover(), act()) });
}

// Shows the content below a control, or as near as the window allows.
/** @type {(anchor: HTMLElement, ...content: HTMLElement[]) => void} */
export function popUp(anchor, ...content) {
  popup.replaceChildren(...content);
  popup.showPopover();
  const { left, bottom } = anchor.getBoundingClientRect();
  popup.style.left = `${Math.max(0, Math.min(left, innerWidth - popup.offsetWidth - MARGIN_PIXELS))}px`;
  popup.style.top = `${Math.max(0, Math.min(bottom + 4, innerHeight - popup.offsetHeight - MARGIN_PIXELS))}px`;
  popup.querySelector("input[type=search]")?.dispatchEvent(new Event("input"));
  /** @type {HTMLElement | null} */ (popup.querySelector("[type=search], button"))?.focus();
}

// What is being typed is left alone when the file's value arrives. Escape gives the typing up.
/** @type {(input: HTMLInputElement | HTMLTextAreaElement, label: string, pick: Pick) => Field} */
export function typedField(input, label, pick) {
  let shown = "";
  Object.assign(input, { ariaLabel: label, spellcheck: false, onchange: () => pick(/\n./.test((shown = input.value)) ? shown : shown.trim()) });
  input.onkeydown = (event) => {
    if (event.key === "Escape") input.value = shown;
    if (event.key !== "Escape" && (event.key !== "Enter" || event.shiftKey || event.isComposing)) return;
    event.preventDefault();
    input.blur();
  };
  const show = (/** @type {Typed} */ value) => {
    if (input !== document.activeElement || input.value === shown) input.value = shown = `${value}`;
  };
  return Object.assign(input, { show });
}

/** @type {(label: string, pick: Pick, symbol: string, offer: () => HTMLElement[] | Promise<HTMLElement[]>, input?: HTMLInputElement | HTMLTextAreaElement) => Field & Built} */
function withList(label, pick, symbol, offer, input = element("input")) {
  const [typed, opener] = [typedField(input, label, pick), element("button", "opener", symbol)];
  Object.assign(opener, { ariaLabel: `Choose: ${label}`, title: "Choose", onclick: async () => popUp(opener, ...(await offer())) });
  return Object.assign(element("span", "picker", typed, opener), { show: typed.show });
}

/** @type {(pick: Pick, title: string) => HTMLElement[]} */
const fieldChips = (pick, title) => [
  heading(title),
  tiles("chips", Object.entries(opened.listing?.fields ?? {}).map(([name, cell]) => button([name], () => pick(`{${name}}`), cell))),
];

// A field goes into a long text at the cursor, and takes the place of any other.
/** @type {(label: string, pick: Pick, isLong?: boolean) => Field} */
export function textPicker(label, pick, isLong = false) {
  const input = Object.assign(element("textarea", isLong ? "long" : ""), { rows: isLong ? 2 : 1 });
  const insert = (/** @type {string} */ field) => {
    if (isLong) input.setRangeText(field);
    else input.value = field;
    pick(input.value);
  };
  return withList(label, pick, "{ }", () => fieldChips(insert, "Insert a field"), input);
}

// A colour as a file names it, for CSS. It is blank if the name is none that this card has.
export function cssColor(/** @type {Typed} */ name) {
  const color = opened.listing?.colors.flat().find(([each]) => each === name)?.[1] ?? `${name}`;
  return CSS.supports("color", color) ? color : "";
}

// With `isPlain`, only what a theme can hold is offered: no fields, and none of the theme's own names.
/** @type {(label: string, pick: Pick, isPlain?: boolean) => Field} */
export function colorPicker(label, pick, isPlain = false) {
  const named = () => (isPlain ? [] : (opened.listing?.colors ?? []));
  const swatch = (/** @type {Pair} */ [name, color]) => {
    const made = Object.assign(button([], () => pick(name), name), { ariaLabel: name });
    made.style.background = color;
    return made;
  };
  let current = "";
  const field = withList(label, pick, "", () => {
    const custom = Object.assign(element("input"), { type: "color", value: /^#[\da-f]{6}/i.exec(current)?.[0] ?? "#3b7dd8" });
    custom.onchange = () => pick(custom.value);
    const typed = opened.listing?.rows.flatMap(({ values }) => Object.values(values).flatMap((value) => `${value}`.match(/#[\da-f]{6,8}\b/gi) ?? [])) ?? [];
    return [
      tiles("swatches", [...new Set([...BASIC_COLORS, ...typed])].map((color) => swatch([color, color]))),
      element("label", "custom", custom, "Any other colour"),
      ...named().map((shades) => tiles("swatches named", [element("span", "", shades[0][0]), ...shades.map(swatch)])),
    ];
  });
  const showTyped = field.show;
  field.classList.add("color");
  field.show = (value) => {
    showTyped(value);
    field.lastChild.style.background = current = cssColor(value);
  };
  return field;
}

/** @type {(label: string, pick: Pick, isPlain?: boolean) => Field} */
export function fontPicker(label, pick, isPlain = false) {
  const sample = (/** @type {string} */ name) => button([sampleOf("font", name), element("small", "", name)], () => pick(name));
  return withList(label, pick, "Aa", async () => {
    /** @type {Record<string, string[]>} */
    const { roles, bundled, installed } = await ask(`${proofUrl()}/fonts`);
    const groups = { "The theme's fonts": isPlain ? [] : roles, "On every computer": bundled, "On this computer": installed };
    return searchable("Search fonts", (words) =>
      Object.entries(groups).flatMap(([title, names]) => {
        const found = names.filter((name) => name.toLowerCase().includes(words.toLowerCase()));
        return found.length ? [heading(title), tiles("fonts", found.map(sample))] : [];
      }),
    );
  });
}

/** @type {(label: string, pick: Pick, isPlain?: boolean) => Field} */
export function iconPicker(label, pick, isPlain = false) {
  const sample = (/** @type {string} */ name) => button([sampleOf("picture", name)], () => pick(name), name);
  const find = async (/** @type {string} */ words) => [tiles("icons", (await ask(`${proofUrl()}/pictures?${queryOf({ words })}`)).map(sample))];
  return withList(label, pick, "★", () => [...searchable("Search, as in dragon", find), ...(isPlain ? [] : fieldChips(pick, "From a field"))]);
}

/** @type {(what: string, name: string) => HTMLElement} */
const sampleOf = (what, name) => Object.assign(element("img"), { loading: "lazy", alt: name, src: `${proofUrl()}/${what}.svg?${queryOf({ name })}` });

/** @type {(placeholder: string, find: (words: string) => HTMLElement[] | Promise<HTMLElement[]>) => HTMLElement[]} */
function searchable(placeholder, find) {
  const [search, found] = [Object.assign(element("input"), { type: "search", placeholder }), element("div", "found")];
  let timer = 0;
  const show = async (words = search.value) => {
    const items = await find(words);
    if (words === search.value) found.replaceChildren(...items);
  };
  search.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(show, search.value ? 200 : 0);
  };
  return [search, found];
}
