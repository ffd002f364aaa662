// The editing view: the open piece with its layers on the left, panels on the right, and other pieces beside it.

import { choose, queryOf, switches } from "./address.js";
import { showArtboard } from "./artboard.js";
import { alsoShown, redrawn } from "./edit.js";
import "./layer-list.js";
import { byId, element, showFaces, showList } from "./parts.js";
import { listLayers, onOpened, opened } from "./selection.js";
import { settingsPanel } from "./settings.js";

const MOST_OTHERS = 6;
const OTHER_PIXELS = 200;

/** @type {Piece[]} */
let pieces = [];
/** @type {string | undefined} */
let selected; // the key of the layer whose settings were last brought forward

const designOf = (/** @type {Piece} */ { fields, kind }) => fields.find(([name]) => name === "template")?.[1] ?? kind;
const address = (/** @type {Piece} */ piece) => redrawn.get(piece.id) ?? `${opened.state.proof?.url}/pieces/${pieces.indexOf(piece)}`;
const open = (/** @type {Piece} */ { id }) => choose({ piece: id, side: opened.side });

// Adds a tab to the panels on the right. `show` is called with what is open, whenever that changes.
/** @type {(title: string, panel: HTMLElement, show?: (opened: Opened) => void) => void} */
export function addPanel(title, panel, show) {
  const tab = Object.assign(element("button", "", title), { onclick: () => showPanel(title) });
  byId("editor-tabs").append(tab);
  byId("editor-panels").append(Object.assign(panel, { hidden: true }));
  if (show) onOpened(() => show(opened));
}

function showPanel(/** @type {string} */ title) {
  for (const [at, tab] of [...byId("editor-tabs").children].entries()) {
    tab.ariaPressed = `${tab.textContent === title}`;
    byId("editor-panels").children[at].toggleAttribute("hidden", tab.textContent !== title);
  }
}

// Returns whether the editor is open.
/** @type {(state: State) => boolean} */
export function showEditor(state) {
  pieces = state.proof?.pieces ?? [];
  const piece = switches.edit ? pieces.find(({ id }) => id === switches.piece) : undefined;
  document.body.classList.toggle("editing", Boolean(piece));
  byId("editor").hidden = !piece;
  byId("edit").disabled = !pieces.length;
  if (!switches.piece) delete switches.edit; // as after the browser's Back, so that the next card opens in the zoom
  if (!piece) return false;
  byId("zoom").hidden = true;
  Object.assign(opened, { state, piece, side: switches.side === "back" && !piece.folded ? "back" : "front" });
  opened.address = address(piece);
  showBar();
  showArtboard();
  showOthers();
  listLayers();
  return true;
}

function showBar() {
  const { piece, side } = opened;
  const designs = [...new Set(pieces.map(designOf))];
  showList(byId("editor-design"), designs, (name) => name, (name) => new Option(name), () => {});
  byId("editor-design").value = designOf(piece);
  const alike = pieces.filter((each) => designOf(each) === designOf(piece));
  showList(byId("editor-piece"), alike, ({ id, title }) => `${id} ${title}`, ({ id, title }) => new Option(title || id, id), () => {});
  byId("editor-piece").value = piece.id;
  for (const [button, step] of /** @type {const} */ ([[byId("editor-previous"), -1], [byId("editor-next"), 1]])) {
    const other = alike[alike.indexOf(piece) + step];
    Object.assign(button, { disabled: !other, onclick: () => open(other) });
  }
  byId("editor-sides").hidden = Boolean(piece.folded);
  for (const button of byId("editor-sides").querySelectorAll("button")) button.ariaPressed = `${button.value === side}`;
  byId("editor-guides").ariaPressed = `${switches.guides === "on"}`;
}

// The pieces that an edit is likeliest to spoil come first, and then some from all through the deck.
function showOthers() {
  const alike = pieces.filter((each) => designOf(each) === designOf(opened.piece));
  const most = (/** @type {(piece: Piece) => number} */ measure) => alike.reduce((best, each) => (measure(each) > measure(best) ? each : best));
  /** @type {Map<Piece, string>} */
  const shown = new Map();
  /** @type {(piece: Piece, label: string) => unknown} */
  const add = (piece, label) => shown.has(piece) || shown.size >= MOST_OTHERS || shown.set(piece, label);
  if (alike.some(({ words }) => words)) add(most(({ words }) => words.length), "Longest text");
  if (alike.some(({ title }) => title)) add(most(({ title }) => title.length), "Longest name");
  if (alike.some(({ words }) => words)) add(most(({ words }) => -words.length), "Shortest text");
  for (let at = 0; at < alike.length; at += Math.ceil(alike.length / MOST_OTHERS)) add(alike[at], "");
  for (const piece of alike.slice(0, MOST_OTHERS)) add(piece, "");
  alsoShown.clear();
  for (const { id } of shown.keys()) alsoShown.add(id);
  byId("editor-others").hidden = alike.length < 2;
  const make = () => element("button", "cell", element("span", "faces"), element("span", "caption"));
  showList(byId("editor-others"), [...shown], ([{ id }]) => id, make, (cell, [piece, label]) => {
    const url = `${address(piece)}-${opened.side}.png?${queryOf({ pixels: Math.ceil(OTHER_PIXELS * Math.max(1.5, devicePixelRatio)) })}`;
    showFaces(cell.firstChild, [{ url, width: piece.width, height: piece.height, label: "" }]);
    cell.lastChild.replaceChildren(label ? element("strong", "", label) : piece.title || piece.id);
    Object.assign(cell, { ariaCurrent: `${piece === opened.piece}`, title: piece.title || piece.id, onclick: () => open(piece) });
  });
}

// Opens the piece that is zoomed, or else the first.
export function startEditing(/** @type {Side} */ side) {
  choose({ edit: "on", show: side === "back" ? "backs" : "", piece: pieces.some(({ id }) => id === switches.piece) ? switches.piece : pieces[0].id, side });
}

addPanel("Design", settingsPanel);
showPanel("Design");
onOpened(() => {
  if (opened.layer && opened.layer.key !== selected) showPanel("Design");
  if (opened.layer?.elsewhere) alsoShown.add(opened.layer.elsewhere); // so that its box outlasts an edit
  selected = opened.layer?.key;
});
byId("editor-close").onclick = () => choose({ edit: "", piece: "" });
byId("editor-design").onchange = () => open(pieces.find((each) => designOf(each) === byId("editor-design").value) ?? opened.piece);
byId("editor-piece").onchange = () => choose({ piece: byId("editor-piece").value, side: opened.side });
byId("editor-guides").onclick = () => choose({ guides: switches.guides === "on" ? "" : "on" });
for (const button of byId("editor-sides").querySelectorAll("button")) button.onclick = () => choose({ side: button.value });
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, ({ target }) => byId("editor-news").contains(/** @type {Node} */ (target)) || byId("editor-news").replaceChildren(), true);
}
