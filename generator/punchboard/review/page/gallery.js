// Entries in rows under headings, with a search and a zoom.

import { choose, switches } from "./address.js";
import { VERDICTS } from "./notes.js";
import { byId, counted, element, grouped, showFaces, showList } from "./parts.js";
import { matcher } from "./search.js";
import { showZoom } from "./zoom.js";

/** @type {Record<string, [label: string, test: (entry: Entry) => unknown]>} */
const FILTERS = {
  "": ["All designs", () => true],
  warnings: ["With warnings", ({ warnings }) => warnings?.length],
  comments: ["With open comments", ({ notes }) => notes?.open],
  work: ["Needing work", ({ notes }) => notes?.standing === "needs-work"],
  unapproved: ["Not approved", ({ notes }) => notes?.standing !== "approved"],
};

const table = byId("table");
let zoomedKey = "";
/** @type {{cell?: HTMLElement | null, scrollTop: number, depth: number}} */
let place = { scrollTop: 0, depth: 0 }; // the cell that stays in place while the gallery is redrawn

export const size = () => 2 ** byId("size").valueAsNumber;

const having = () => (Object.hasOwn(FILTERS, switches.having) ? switches.having : "");

// Returns a test of whether the search and the filter keep an entry.
export function finder() {
  const [matches, [, has]] = [matcher(switches.find ?? ""), FILTERS[having()]];
  return (/** @type {Entry} */ entry) => !entry.fields || (matches(entry) && has(entry));
}

// `summary` gives a section's tally, and `empty` is the text for an empty gallery. The entry with the key `wanted` is
// zoomed and returned, even if it is not listed or the search does not find it.
/** @type {<E extends Entry>(every: E[], how: {summary: (entries: E[]) => string, empty: string, isListed?: (entry: E) => unknown, wanted?: string}) => E | null} */
export function showGallery(every, { summary, empty, isListed = () => true, wanted = switches.piece }) {
  const all = every.filter(isListed);
  const found = new Set(all.filter(finder()));
  const entries = every.filter((entry) => found.has(entry) || entry.key === wanted);
  const at = entries.findIndex((entry) => entry.key === wanted);
  byId("having").value = having();
  byId("find").hidden = byId("having").hidden = every.length > 0 && !every[0].fields;
  byId("unknown").hidden = !wanted || at >= 0 || !every[0]?.fields;
  byId("unknown").textContent = `There is no piece “${wanted}” here.`;
  const wasZoomed = !byId("zoom").hidden;
  if (document.activeElement !== byId("find")) byId("find").value = switches.find ?? "";
  byId("found").textContent = entries.length < all.length ? `${entries.length} of ${all.length}` : "";
  if (at >= 0 && !wasZoomed) place = { scrollTop: table.scrollTop, depth: 0 };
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

/** @type {<E extends Entry>(entries: E[], summary: (entries: E[]) => string) => void} */
function showTable(entries, summary) {
  const sections = grouped(entries, ({ section }) => section);
  const make = () => element("section", "", element("h2"), element("div", "row"));
  showList(table, [...sections], ([name]) => name, make, (section, [name, members]) => {
    const size = members.every((each) => each.size === members[0].size) && members[0].size;
    section.firstChild.replaceChildren(name, element("small", "", [summary(members), size].filter(Boolean).join(" · ")));
    showList(section.lastChild, members, ({ key }) => key, emptyCell, fillCell);
  });
}

const emptyCell = () => element("button", "cell", element("span", "faces"), element("span", "caption"));

/** @type {(cell: Built, entry: Entry) => void} */
function fillCell(cell, { key, id, count, isOneCopy, side = "front", pictures, changes = [], cause, warnings = [], notes }) {
  const changed = [...changes.map(([name]) => name), cause].filter(Boolean).join(", ");
  showFaces(cell.firstChild, pictures(side, false));
  cell.lastChild.replaceChildren(
    count && !isOneCopy ? `${id} ×${count}` : id,
    element("span", "changed", changed),
    element("span", "badge", warnings.length ? counted(warnings.length, "warning") : ""),
    element("span", "badge comments", notes?.open ? counted(notes.open, "comment") : ""),
    element("span", `badge ${notes?.standing}`, VERDICTS[notes?.standing ?? ""] ?? ""),
  );
  cell.onclick = () => choose({ piece: key });
}

const cells = () => [...table.querySelectorAll("button")];
/** @type {(cell: Element) => number} */
const depthOf = (cell) => cell.getBoundingClientRect().top - table.getBoundingClientRect().top;

// The first cell in view stays where it is. It is chosen anew only after a scroll, or it would drift from row to row.
/** @type {(change: () => void) => void} */
function keepingPlace(change) {
  if (!place.cell?.isConnected || place.scrollTop !== table.scrollTop) {
    const cell = table.scrollTop ? cells().find((each) => depthOf(each) + each.offsetHeight / 2 > 0) : null;
    place = { cell, scrollTop: table.scrollTop, depth: cell ? Math.max(0, depthOf(cell)) : 0 };
  }
  const old = cells();
  change();
  if (place.cell?.isConnected) table.scrollTop += depthOf(place.cell) - place.depth;
  else if (!old.some((cell) => cell.isConnected)) table.scrollTop = 0; // another view starts at its top
  place.scrollTop = table.scrollTop;
}

/** @type {(key: string) => void} */
function returnTo(key) {
  const cell = cells().find((each) => each.dataset.key === key);
  table.scrollTop = place.scrollTop;
  cell?.scrollIntoView({ block: "nearest" });
  cell?.focus({ preventScroll: true });
}

byId("size").oninput = () => keepingPlace(() => table.style.setProperty("--size", `${size()}`));
byId("having").append(...Object.entries(FILTERS).map(([value, [label]]) => new Option(label, value)));
byId("having").onchange = () => choose({ having: byId("having").value, piece: "" });
byId("options").onclick = () => (byId("options").ariaExpanded = `${byId("options").ariaExpanded !== "true"}`);
byId("find").oninput = () => {
  table.scrollTop = 0;
  choose({ find: byId("find").value, piece: "" });
};
