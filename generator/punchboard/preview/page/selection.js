// What the editor has open and which layer is selected, for all of its parts.

import { byId, element } from "./parts.js";
import { ask } from "./server.js";

export const opened = /** @type {Opened} */ (/** @type {unknown} */ ({ listing: null, layer: null, also: [] }));

/** @type {(() => void)[]} */
const listeners = [];
let selectedKey = "";
let design = ""; // the template and the side that the selection is of
let listed = { url: "", done: Promise.resolve() };

// The listener is called whenever the piece, its layers or the selection changes.
export const onOpened = (/** @type {() => void} */ listener) => listeners.push(listener);

export const rowOf = (/** @type {string | null} */ key) => opened.listing?.rows.find((row) => row.key === key);

// The selected layer, or else the side itself.
export const selectedRow = () => rowOf(selectedKey) ?? opened.listing?.rows[0];

// With no key, the selection stays as it is.
/** @type {(key?: string) => void} */
export function select(key) {
  opened.also = key === undefined ? opened.also.flatMap((row) => rowOf(row.key) ?? []) : [];
  selectedKey = key ??= selectedKey;
  opened.layer = rowOf(key)?.parent ? (rowOf(key) ?? null) : null;
  for (const listener of listeners) listener();
}

// Adds a neighbour of the selected layer to the selection, or takes it out again. Any other row is selected alone.
export function selectToo(/** @type {LayerRow} */ row) {
  const { layer, also } = opened;
  if (!layer || row === layer || row.parent !== layer.parent || !row.spots.length) return select(row.key);
  opened.also = also.includes(row) ? also.filter((each) => each !== row) : [...also, row];
  select();
}

// Asks for the layers of the open drawing, unless that has been done. Resolves when they are on show.
export function listLayers() {
  const url = `${opened.address}-${opened.side}.layers`;
  /** @type {(listing: Listing | null) => Promise<void> | void} */
  const take = (listing) => {
    if (url !== listed.url) return listed.done;
    if (!listing) return;
    const before = design;
    [opened.listing, design] = [listing, `${listing.design} ${opened.side}`];
    select(design === before ? undefined : "");
  };
  if (url !== listed.url) listed = { url, done: ask(url).then(take, () => void (listed.url = "")) };
  return listed.done;
}

/** @type {(row: LayerRow, outer: LayerRow | null) => boolean} */
export const isWithin = (row, outer) => Boolean(outer) && `${row.key}.`.startsWith(`${outer?.key}.`);

const TYPE_NAMES = /** @type {Record<string, string>} */ ({ rect: "Rectangle", image: "Picture", icons: "Row of icons", qr: "QR code", use: "Template" });
export const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);
export const typeName = (/** @type {string} */ type) => TYPE_NAMES[type] ?? capital(type);

// Says something over the card, until the next click or key.
export function say(/** @type {string} */ message) {
  byId("editor-news").replaceChildren(element("p", "problem note", message));
}
