// Entries in rows under headings, with a search and a zoom. An entry is a design or a sheet:
// {key, section, name, caption, facts, pictures(isZoomed)}, and perhaps fields, changes, cause, warnings and flipped.

import { choose, switches } from "./address.js";
import { byId, counted, element, showFaces, showList } from "./parts.js";
import { showZoom } from "./zoom.js";

const table = byId("table");
let zoomedKey = null;
let place = null; // the cell that stays in place while the gallery is redrawn

export const size = () => 2 ** byId("size").value;

// `summary` gives a section's tally, and `empty` is the text for an empty gallery. Returns the entry that is zoomed.
export function showGallery(all, summary, empty) {
  const entries = all.filter(matcher(switches.find ?? ""));
  const at = entries.findIndex((entry) => entry.key === switches.piece);
  const wasZoomed = !byId("zoom").hidden;
  if (document.activeElement !== byId("find")) byId("find").value = switches.find ?? "";
  byId("found").textContent = entries.length < all.length ? `${entries.length} of ${all.length}` : "";
  if (at >= 0 && !wasZoomed) place = { scrollTop: table.scrollTop };
  byId("zoom").hidden = at < 0;
  table.hidden = byId("browse").hidden = at >= 0;
  if (at >= 0) {
    zoomedKey = entries[at].key;
    showZoom(entries, at);
    if (!wasZoomed) byId("close").focus();
    return entries[at];
  }
  table.dataset.empty = all.length ? "Nothing matches the search." : empty;
  if (wasZoomed) {
    showTable(entries, summary);
    returnTo(zoomedKey);
  } else {
    keepingPlace(() => showTable(entries, summary));
  }
  return null;
}

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const joined = (name) => name.replace(/[\s_-]/g, "");

// Every word must be in some field. `name:word` looks in that field alone, where a number must be the whole value.
function matcher(query) {
  const words = folded(query).split(/\s+/).filter(Boolean);
  return ({ name, kind, count, fields }) => {
    if (!words.length || !fields) return true;
    const all = [["id", name], ["kind", kind], ["count", `${count}`], ...fields].map((pair) => pair.map(folded));
    return words.every((word) => {
      const [, only, part] = word.match(/^([^:]+):(.*)$/) ?? [];
      const holds = (value) => (/^-?\d+$/.test(part) ? value === part : value.includes(part));
      return all.some(([field, value]) => (field !== "count" && value.includes(word)) || (only && joined(field) === joined(only) && holds(value)));
    });
  };
}

function showTable(entries, summary) {
  const sections = new Map(entries.map(({ section }) => [section, []]));
  for (const entry of entries) sections.get(entry.section).push(entry);
  const make = () => element("section", "", element("h2"), element("div", "row"));
  showList(table, [...sections], ([name]) => name, make, (section, [name, members]) => {
    section.firstChild.replaceChildren(name, element("small", "", summary(members)));
    showList(section.lastChild, members, ({ key }) => key, emptyCell, fillCell);
  });
}

const emptyCell = () => element("button", "cell", element("span", "faces"), element("span", "caption"));

function fillCell(cell, { key, caption, pictures, changes = [], cause, warnings = [] }) {
  const changed = [...changes.map(([name]) => name), cause].filter(Boolean).join(", ");
  showFaces(cell.firstChild, pictures(false));
  cell.lastChild.replaceChildren(
    caption,
    element("span", "changed", changed),
    element("span", "badge", warnings.length ? counted(warnings.length, "warning") : ""),
  );
  cell.onclick = () => choose({ piece: key });
}

const cells = () => [...table.querySelectorAll(".cell")];
const depthOf = (cell) => cell.getBoundingClientRect().top - table.getBoundingClientRect().top;

// The first cell in view stays where it is. It is chosen anew only after a scroll, or it would drift from row to row.
function keepingPlace(change) {
  if (!place?.cell?.isConnected || place.scrollTop !== table.scrollTop) {
    const cell = table.scrollTop ? cells().find((each) => depthOf(each) + each.offsetHeight / 2 > 0) : null;
    place = { cell, depth: cell && Math.max(0, depthOf(cell)) };
  }
  change();
  if (place.cell?.isConnected) table.scrollTop += depthOf(place.cell) - place.depth;
  place.scrollTop = table.scrollTop;
}

function returnTo(key) {
  const cell = cells().find((each) => each.dataset.key === key);
  table.scrollTop = place.scrollTop;
  cell?.scrollIntoView({ block: "nearest" });
  cell?.focus({ preventScroll: true });
}

byId("size").oninput = () => keepingPlace(() => table.style.setProperty("--size", size()));
byId("find").oninput = ({ target }) => {
  table.scrollTop = 0;
  choose({ find: target.value, piece: "" });
};
