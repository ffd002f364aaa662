// The panel of the selected layer's settings. The server makes its list of controls from the layer's schema.

import { choose } from "./address.js";
import { change } from "./changes.js";
import { element, showList } from "./parts.js";
import { colorPicker, fontPicker, iconPicker, textPicker, typedField } from "./pickers.js";
import { savedLine } from "./saved-line.js";
import { capital, onOpened, opened, say, select, selectedRow, typeName } from "./selection.js";
import { fillsPiece } from "./snapping.js";

const MOST_SEGMENTS = 4;

/** @typedef {(value: Typed) => void} Setter */

const [title, remarks, common, others] = [element("h2"), element("div", "remarks"), element("div", "controls"), element("div", "controls")];
const more = element("details", "", element("summary", "", "More settings"), others);

export const settingsPanel = Object.assign(element("div", "", title, remarks, common, more), { id: "layer-settings" });

// Pressing the chosen one again leaves the setting out.
/** @type {(options: Pair[], set: Setter) => Field} */
function segments(options, set) {
  const buttons = options.map(([value, label]) => Object.assign(element("button", "", label), { value }));
  const typed = element("small");
  for (const button of buttons) button.onclick = () => set(button.ariaPressed === "true" ? "" : button.value);
  const show = (/** @type {Typed} */ value) => {
    const meant = { yes: "true", no: "false", centre: "center" }[`${value}`.toLowerCase()] ?? `${value}`.toLowerCase();
    for (const button of buttons) button.ariaPressed = `${button.value === meant}`;
    typed.textContent = options.some(([each]) => each === meant) ? "" : `${value}`;
  };
  return Object.assign(element("span", "segments", ...buttons, typed), { show });
}

/** @type {(control: LayerControl, set: Setter) => Field} */
function choice({ label, options }, set) {
  if (options.length <= MOST_SEGMENTS) return segments(options.map((each) => [each, capital(each.replace("center", "centre"))]), set);
  const input = typedField(element("input"), label, set);
  const menu = Object.assign(element("select", "opener", ...options.map((each) => new Option(each))), { ariaLabel: `Choose: ${label}` });
  menu.onchange = () => set(menu.value);
  return Object.assign(element("span", "picker", input, menu), { show: (/** @type {Typed} */ value) => input.show((menu.value = `${value}`)) });
}

// The up and down keys step a number, and keep its unit.
/** @type {(label: string, set: (value: string) => void) => Field & HTMLInputElement} */
function number(label, set) {
  const input = element("input");
  input.addEventListener("keydown", ({ key, shiftKey }) => {
    const [by, found] = [{ ArrowUp: 1, ArrowDown: -1 }[key], /^(-?[\d.]+)(.*)$/.exec(input.value)];
    if (!by || !found) return;
    const step = Math.abs(Number(found[1])) < 1 || /in|cm/.test(found[2]) ? 0.1 : 0.5;
    input.value = `${+(Number(found[1]) + by * step * (shiftKey ? 10 : 1)).toFixed(3)}${found[2]}`;
    input.dispatchEvent(new Event("change"));
  });
  return Object.assign(input, { show: typedField(input, label, set).show });
}

/** @type {(control: LayerControl, set: Setter) => Field} */
function pair({ name, label }, set) {
  let isOne = true; // whether the file has one value for both
  const send = () => {
    const [first, second] = inputs.map(({ value }) => value.trim());
    set(!first || (!second && isOne) || (first === second && isOne) ? first : second ? [first, second] : "");
  };
  const inputs = (name === "size" ? ["width", "height"] : ["x", "y"]).map((axis) => Object.assign(number(`${label} ${axis}`, send), { placeholder: axis }));
  const show = (/** @type {Typed} */ value) => {
    const parts = typeof value === "string" ? value.split(/,\s+|\s*[x×;]\s*(?=[\d.-])/) : value;
    isOne = parts.length === 1;
    for (const [axis, input] of inputs.entries()) input.show(parts[axis] ?? parts[0]);
  };
  return Object.assign(element("span", "pair", ...inputs), { show });
}

/** @type {Record<string, (control: LayerControl, set: Setter) => Field>} */
const FIELDS = {
  choice,
  pair,
  switch: (_, set) => segments([["true", "Yes"], ["false", "No"]], set),
  number: ({ label }, set) => number(label, set),
  color: ({ label }, set) => colorPicker(label, set),
  font: ({ label }, set) => fontPicker(label, set),
  icon: ({ label }, set) => iconPicker(label, set),
  text: ({ label }, set) => textPicker(label, set),
};

/** @type {(row: LayerRow) => HTMLElement[]} */
function remarksOn({ key, parent, spots, elsewhere, fixedBy, isBlank }) {
  /** @type {(text: string, label?: string, onclick?: () => void) => HTMLElement[]} */
  const remark = (text, label, onclick) => [element("p", "", text, label ? Object.assign(element("button", "", label), { onclick }) : "")];
  if (isBlank) return remark(opened.piece.hasBack ? "This is the theme's back." : "This has no back.", "Design a back", () => change({ do: "start", row: key }));
  const ground = opened.listing?.rows.findLast((row) => row.parent === key && !parent && row.form === "rect" && row.values.fill && !row.elsewhere && fillsPiece(row));
  return [
    ...(ground ? remark("A rectangle covers this card's background.", "Select it", () => select(ground.key)) : []),
    ...(elsewhere ? remark("This card does not show it.", "Open one that does", () => choose({ piece: elsewhere, side: opened.side })) : []),
    ...(parent && !spots.length ? remark("This card does not show it.") : []),
    ...(fixedBy ? remark(fixedBy) : []),
  ];
}

async function sayIfAlike(/** @type {string} */ before) {
  const [old, now] = await Promise.all([before, opened.address].map(async (address) => (await fetch(`${address}-${opened.side}.png?pixels=200`)).text()));
  if (old === now) say("This picture has colours of its own, which Colour leaves alone. Tint paints it in one colour.");
}

function showSettings() {
  const row = selectedRow();
  if (!row || !opened.listing) return;
  const { key, form, values } = row;
  const controls = row.isBlank ? [] : opened.listing.forms[form];
  // A layer has "at" or "center", so only one of them is put forward.
  const isSpare = (/** @type {string} */ name) => (name === "at" && (values.center || row.fixedBy)) || name === "center";
  const isShown = (/** @type {LayerControl} */ { name, isCommon }) => name in values || (isCommon && !isSpare(name));
  const make = (/** @type {LayerControl} */ control) => {
    const set = async (/** @type {Typed} */ value) => {
      const [before, isMade] = [opened.address, await change({ do: "set", row: key, name: control.name, value })];
      if (isMade && value && row.picture && control.name === "color") sayIfAlike(before);
      return isMade;
    };
    if (control.name === "text") return savedLine(`text ${opened.listing?.design} ${key}`, "control", control.label, (label, pick) => textPicker(label, pick, true), set);
    const field = FIELDS[control.kind](control, set);
    return Object.assign(element("div", "control", element("span", "", control.label), field), { show: field.show });
  };
  for (const [parent, wanted] of /** @type {const} */ ([[common, true], [others, false]])) {
    const listed = controls.filter((each) => isShown(each) === wanted);
    showList(parent, listed, ({ name }) => `${key} ${form} ${name}`, make, (line, { name }) => line.show(values[name] ?? ""));
  }
  title.replaceChildren(row.parent ? typeName(form) : `${capital(key)} of ${opened.listing.design}`, element("small", "", row.where || "built in"));
  remarks.replaceChildren(...remarksOn(row));
  more.hidden = !others.children.length;
}

onOpened(showSettings);
