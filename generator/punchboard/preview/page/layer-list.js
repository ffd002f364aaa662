// The list of layers, with the topmost first, and the buttons that add, copy, reorder and delete them.

import { change } from "./changes.js";
import { byId, element, showList } from "./parts.js";
import { button, cssColor, heading, popUp, tiles } from "./pickers.js";
import { capital, onOpened, opened, rowOf, select, selectToo, selectedRow, typeName } from "./selection.js";

const SYMBOLS = /** @type {Record<string, string>} */ ({
  text: "T", rect: "▭", circle: "○", hexagon: "⬡", line: "╱", polygon: "△", border: "▢", icon: "★", icons: "⁂", image: "◩", stack: "☰", row: "Ⅲ", qr: "▦",
});

/** @type {LayerRow | undefined} */
let carried;

// A stack or a row lists its layers in the order that they are read.
function rowsIn(/** @type {string | null} */ key) {
  const rows = opened.listing?.rows.filter(({ parent }) => parent === key) ?? [];
  return !key || ["stack", "row"].includes(rowOf(key)?.form ?? "") ? rows : rows.reverse();
}

/** @type {(key: string | null) => LayerRow[]} */
const rowsUnder = (key) => rowsIn(key).flatMap((row) => [row, ...rowsUnder(row.key)]);

function nameOf(/** @type {LayerRow} */ { key, parent, form, values }) {
  if (!parent) return `${capital(key)} of ${opened.listing?.design}`;
  const said = values[opened.listing?.forms[form].find(({ isRequired }) => isRequired)?.name ?? ""];
  return typeof said === "string" && !said.startsWith("[") ? said : typeName(form);
}

// A filled shape shows its colour, which tells one rectangle from the next.
function symbolOf(/** @type {LayerRow} */ { form, values }) {
  const color = ["rect", "circle"].includes(form) ? cssColor(values.fill) : "";
  const symbol = element("span", color ? `symbol filled ${form}` : "symbol", color ? "" : (SYMBOLS[form] ?? "◇"));
  symbol.style.background = color;
  return symbol;
}

/** @type {(item: Built<HTMLButtonElement>, row: LayerRow) => void} */
function fillItem(item, row) {
  const condition = row.values.if ? `if ${row.values.if}`.replace(/[{}]/g, "") : "";
  item.replaceChildren(symbolOf(row), element("span", "", nameOf(row)), element("small", "", condition));
  item.className = !row.parent ? "section" : row.elsewhere || !row.spots.length ? "absent" : "";
  item.style.setProperty("--depth", `${Math.max(0, row.key.split(".").length - 2)}`);
  Object.assign(item, { ariaPressed: `${row === selectedRow() || opened.also.includes(row)}`, draggable: Boolean(row.parent), title: row.parent ? typeName(row.form) : "Its background and size" });
  item.onclick = ({ shiftKey }) => (shiftKey ? selectToo(row) : select((byId("editor-stage").dataset.picked = row.key)));
  item.ondragstart = () => (carried = row);
  item.ondragover = (event) => {
    if (!carried || carried === row || carried.parent !== row.parent) return;
    event.preventDefault();
    item.dataset.drop = rowsIn(row.parent).indexOf(row) < rowsIn(row.parent).indexOf(carried) ? "above" : "below";
  };
  item.ondragleave = () => delete item.dataset.drop;
  item.ondragend = () => (carried = undefined);
  item.ondrop = () => {
    delete item.dataset.drop;
    if (carried) change({ do: "move", row: carried.key, to: row.key });
  };
}

function showLayers() {
  const [{ layer }, also] = [opened, opened.also.map(({ key }) => key)];
  showList(byId("layer-list"), rowsUnder(null), ({ key }) => key, () => element("button"), fillItem);
  byId("layer-list").querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  const siblings = layer ? rowsIn(layer.parent) : [];
  const [above, below] = [-1, 1].map((step) => layer && !also.length && siblings[siblings.indexOf(layer) + step]);
  const actions = { up: above && { do: "move", to: above.key }, down: below && { do: "move", to: below.key }, duplicate: { do: "duplicate" }, delete: { do: "delete" } };
  for (const [name, action] of Object.entries(actions)) {
    Object.assign(byId(`layer-${name}`), { disabled: !(layer && action), onclick: () => change({ row: layer?.key, also, ...action }) });
  }
  byId("layer-add").disabled = !opened.listing;
}

byId("layer-add").onclick = () => {
  const { types = {}, fields = {} } = opened.listing ?? {};
  /** @type {(label: (Node | string)[], type: string, given?: string) => HTMLElement} */
  const adder = (label, type, given) => button(label, () => change({ do: "add", row: selectedRow()?.key, type, given }));
  const plain = Object.keys(types).filter((type) => !types[type].length);
  popUp(
    byId("layer-add"),
    tiles("types", plain.map((type) => adder([element("span", "symbol", SYMBOLS[type] ?? "◇"), typeName(type)], type))),
    heading("The text of a field"),
    tiles("chips", Object.keys(fields).map((name) => adder([name], "text", `{${name}}`))),
    ...Object.entries(types).flatMap(([type, names]) => (names.length ? [heading(typeName(type)), tiles("chips", names.map((name) => adder([name], type, name)))] : [])),
  );
};

addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey } = event;
  const id = key === "Delete" || key === "Backspace" ? "layer-delete" : key === "d" && (ctrlKey || metaKey) && "layer-duplicate";
  if (!id || event.repeat || byId("editor").hidden || /** @type {Element} */ (event.target).closest("input, select, textarea, dialog, [popover], #editor-side")) return;
  event.preventDefault();
  byId(id).click();
});

onOpened(showLayers);
