// A picture that is dropped on the open piece, or chosen with a button, goes to a layer.

import { covers, placeOf } from "./artboard.js";
import { change } from "./changes.js";
import { refuse } from "./edit.js";
import { byId, element } from "./parts.js";
import { onOpened, opened, select, selectedRow } from "./selection.js";
import { settingsPanel } from "./settings.js";

const MOST_MEGABYTES = 50; // as in server.py

const stage = byId("editor-stage");
const chooser = Object.assign(element("input"), { type: "file", accept: "image/*,.pdf", hidden: true });
const button = Object.assign(element("button"), { id: "choose-picture", onclick: () => chooser.click() });

// Dropped where no layer takes it, a picture becomes a new layer. Only the button sets a side's background.
const settingOf = (/** @type {LayerRow | undefined} */ row) => (row?.parent && row.picture) || "";

// The selected layer wins, then the topmost that takes a picture. Elsewhere the picture gets a new layer.
function targetAt(/** @type {DragEvent} */ event) {
  const [rows, place] = [opened.listing?.rows ?? [], placeOf(event)];
  const under = rows.filter((row) => settingOf(row) && (row.spots.length ? row.spots.some((spot) => covers(spot, place)) : row === opened.layer));
  return under.find((row) => row === opened.layer) ?? under.at(-1) ?? rows[0];
}

/** @type {(file: File | undefined, row: LayerRow | undefined, name?: string) => void} */
function send(file, row, name = settingOf(row)) {
  if (!file || !row) return;
  if (file.size > MOST_MEGABYTES * 1e6) return void refuse([{ message: `"${file.name}" is over the limit of ${MOST_MEGABYTES} MB for a dropped picture` }]);
  const reader = new FileReader();
  reader.onload = () => change({ row: row.key, name, file: file.name, data: `${reader.result}`.split(",")[1] ?? "" }, "picture");
  reader.onerror = () => refuse([{ message: `"${file.name}" cannot be read` }]);
  reader.readAsDataURL(file);
}

const hasFiles = (/** @type {DragEvent} */ event) => !byId("editor").hidden && event.dataTransfer?.types.includes("Files");
const isOnStage = (/** @type {DragEvent} */ { target }) => stage.contains(/** @type {Node} */ (target));

// A file that misses the piece would otherwise open in place of the page.
addEventListener("dragover", (event) => {
  if (!hasFiles(event) || !event.dataTransfer) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = isOnStage(event) ? "copy" : "none";
  if (!isOnStage(event)) return;
  const row = targetAt(event);
  if (row && row !== selectedRow() && (settingOf(row) || opened.layer?.spots.length)) select(row.key);
  byId("editor-hint").textContent = settingOf(row) ? "Drop to use it in this layer" : "Drop to add it as a new layer";
});
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  const [file, ...others] = event.dataTransfer?.files ?? [];
  if (others.length) refuse([{ message: "drop one picture at a time" }]);
  else if (isOnStage(event)) send(file, targetAt(event));
});
chooser.onchange = () => {
  send(chooser.files?.[0], selectedRow(), selectedRow()?.picture);
  chooser.value = "";
};
onOpened(() => {
  button.textContent = opened.layer ? "Choose a picture file…" : "Choose a background picture…";
  button.hidden = !selectedRow()?.picture || Boolean(selectedRow()?.isBlank);
});
settingsPanel.lastElementChild?.before(button, chooser);
