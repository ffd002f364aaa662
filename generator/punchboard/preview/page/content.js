// The editor's panels for the open card's cells, and for the theme's colours, fonts and words.

import { queryOf } from "./address.js";
import { edit, redrawn } from "./edit.js";
import { addPanel } from "./editor.js";
import { element, showList } from "./parts.js";
import { colorPicker, fontPicker, heading, typedField } from "./pickers.js";
import { savedLine } from "./saved-line.js";
import { capital, opened } from "./selection.js";
import { Inquiry } from "./server.js";

/**
 * @typedef {{key: string, label: string, value: string, remark: string}} Cell
 * @typedef {{kind: "color" | "font" | "word" | "name", steps: string[], value: string, isOwn: boolean}} ThemeValue
 * @typedef {{id: string, card: {cells: Cell[], where: string, advice: string, canAdd: boolean} | null, theme: ThemeValue[], themeNote: string}} Content
 */

const MOST_WORDS = 40;

let shownId = "";

/** @type {Inquiry<Content>} */
const content = new Inquiry(show, () => {});
const [cells, cardNote, themeNote, moreWords] = [element("div", "cells"), element("p", "aside"), element("p", "aside"), element("p", "aside")];
const lists = { color: element("div", "controls"), font: element("div", "controls"), word: element("div", "cells") };
const ownName = element("div", "cells"); // of a piece that the theme names, such as a tourist
const newColumn = typedField(Object.assign(element("input"), { placeholder: "+ Add a column, such as art" }), "Add a column", addColumn);
const search = Object.assign(element("input"), { type: "search", placeholder: "Search the words", oninput: show });

// The details are made when the edit's turn comes, since those before it redraw the card.
/** @type {(name: string, details: object) => Promise<unknown>} */
function send(name, details) {
  const { piece, address } = opened;
  return edit(name, () => ({ ...details, address: redrawn.get(piece.id) ?? address }));
}

async function addColumn(/** @type {string} */ key) {
  const isThere = content.answer?.card?.cells.some(({ label }) => label.toLowerCase() === key.toLowerCase());
  if (!key || isThere || (await send("cell", { key, was: "", value: "" }))) newColumn.show("");
}

// Tab selects what a box holds, as it does in a spreadsheet.
/** @type {(label: string, pick: (value: string) => void) => Field} */
function textBox(label, pick) {
  const box = Object.assign(element("textarea"), { rows: 1 });
  box.onfocus = ({ relatedTarget }) => relatedTarget && !box.matches(":hover") && box.select();
  return typedField(box, label, pick);
}

function show() {
  if (!content.answer?.theme) return;
  const { id, card, theme } = content.answer;
  shownId = id;
  cells.inert = ownName.inert = false;
  const makeCell = (/** @type {Cell} */ { label }) => savedLine(`cell ${id} ${label}`, "cell-line", label, textBox, (value, was) => send("cell", { key: label, value, was }));
  showList(cells, card?.cells ?? [], ({ key }) => `${id} ${key}`, makeCell, (made, { value, remark }) => {
    made.show(value);
    made.children[1].toggleAttribute("readonly", Boolean(remark));
    made.children[2].textContent = remark;
  });
  const names = theme.filter(({ kind, steps }) => kind === "name" && steps[1] === id);
  showList(ownName, names, () => id, ({ steps }) => savedLine(`theme ${steps}`, "cell-line", "Name", textBox, (value) => send("theme", { steps, value })), (made, { value }) => made.show(value));
  const ofTheme = names.length ? "Its name goes into your theme, and so does a picture that is dropped on its portrait." : "Its colours and words are the theme's.";
  cardNote.textContent = card ? `From ${card.where}. ${card.advice}` : `This piece has no row in a table. ${ofTheme}`;
  newColumn.hidden = !card?.canAdd;

  themeNote.textContent = content.answer.themeNote;
  const wanted = search.value.toLowerCase();
  for (const [kind, list] of Object.entries(lists)) {
    const found = theme.filter((each) => each.kind === kind && (kind !== "word" || `${each.steps} ${each.value}`.toLowerCase().includes(wanted)));
    showList(list, found.slice(0, kind === "word" ? MOST_WORDS : undefined), ({ steps }) => `${steps}`, makeThemeLine, (made, { value, isOwn }) => {
      made.show(value);
      made.classList.toggle("own", isOwn);
    });
    if (kind === "word") moreWords.textContent = found.length > MOST_WORDS ? `Search to see the other ${found.length - MOST_WORDS}.` : found.length ? "" : "No word matches.";
  }
}

function makeThemeLine(/** @type {ThemeValue} */ { kind, steps }) {
  const label = capital((steps[0] === "back" ? "back" : (steps[1] ?? steps[0])).replaceAll("-", " ") + (steps[2] === "name" ? "'s name" : ""));
  /** @type {typeof textBox} */
  const make = kind === "word" ? textBox : (label, pick) => (kind === "color" ? colorPicker : fontPicker)(label, pick, true);
  return savedLine(`theme ${steps}`, kind === "word" ? "cell-line" : "control", label, make, (value) => send("theme", { steps, value }));
}

addPanel("Card", element("div", "content", cardNote, ownName, cells, newColumn), ({ address, state, piece }) => {
  cells.inert = ownName.inert = piece.id !== shownId; // or typing would go to the wrong card
  content.about(`content?${queryOf({ address, revision: state.broken && state.revision })}`);
});
addPanel("Theme", element("div", "content", themeNote, heading("Colours"), lists.color, heading("Fonts"), lists.font, heading("Words"), search, lists.word, moreWords));
