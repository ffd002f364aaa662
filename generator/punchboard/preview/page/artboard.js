// The open piece, large. Its layers are selected, moved and resized here, by pointer or by arrow keys.

import { switches } from "./address.js";
import { change } from "./changes.js";
import { byId, showFaces } from "./parts.js";
import { isWithin, onOpened, opened, rowOf, say, select, selectToo } from "./selection.js";
import { cornersOf, edgesOf, fillsPiece, matrixOf, pointOf, snapped } from "./snapping.js";

const [REACH_PIXELS, HANDLE_PIXELS, DRAG_PIXELS] = [5, 8, 3];
const [TIDY_MM, FINE_MM, EXACT_MM, LEAST_MM] = [0.5, 0.1, 0.03, 1];
const KEYS_SETTLE_MS = 350;
const HANDLES = [[0, 0], [0.5, 0], [1, 0], [1, 0.5], [1, 1], [0.5, 1], [0, 1], [0, 0.5]];
const CURSORS = ["ew", "nwse", "ns", "nesw"];
const ARROWS = /** @type {Record<string, number[]>} */ ({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] });

/** @typedef {{key: string, also: string[], box: Rect, grains: number[], lines: (number | undefined)[]}} Draft */

const [stage, board, marks] = [byId("editor-stage"), byId("artboard"), byId("artboard-marks")];
/** @type {Draft | null} */
let draft = null; // the box that the user has made, until the server has drawn it
/** @type {LayerRow | undefined} */
let hovered;
let [isDragging, keysTimer] = [false, 0];

const fixedBy = () => [opened.layer, ...opened.also].find((row) => row?.fixedBy)?.fixedBy ?? "";
const mmPerPixel = () => opened.piece.width / marks.getBoundingClientRect().width;

/** @type {(row: LayerRow, at?: number) => Spot} */
const spotOf = ({ key, spots }, at = 0) => {
  const [from, to] = [rowOf(draft?.key ?? "")?.spots[0]?.box, draft?.box];
  if (!from || !to || !(draft?.key === key || draft?.also.includes(key))) return spots[at];
  return { ...spots[at], box: /** @type {Rect} */ (spots[at].box.map((each, n) => each + to[n] - from[n])) };
};

export function showArtboard() {
  const { piece, side, address, state } = opened;
  const room = switches.guides === "on" ? (state.proof?.guideRoom ?? 0) : 0;
  const url = `${address}-${side}.svg${room ? "?guides=on" : ""}`;
  showFaces(byId("artboard-picture"), [{ url, width: piece.width, height: piece.height, room, label: `The ${side} of ${piece.id}` }]);
  for (const [name, value] of Object.entries({ across: piece.width, down: piece.height, room })) board.style.setProperty(`--${name}`, `${value}`);
  marks.setAttribute("viewBox", `0 0 ${piece.width} ${piece.height}`);
}

/** @type {(tag: string, className: string, attributes: Record<string, unknown>) => SVGElement} */
function mark(tag, className, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: className, ...attributes })) made.setAttribute(name, `${value}`);
  return made;
}

function showMarks() {
  if (byId("editor").hidden || !opened.listing) return;
  const { layer, also, piece, listing } = opened;
  const outlines = (/** @type {LayerRow | null | undefined} */ row, /** @type {string} */ name) =>
    row?.spots.map((_, at) => mark("polygon", row.elsewhere || row.fixedBy ? `${name} dashed` : name, { points: cornersOf(spotOf(row, at)) })) ?? [];
  const lines = (isDragging && draft?.lines) || [];
  marks.replaceChildren(
    ...(isDragging ? [mark("rect", "safe-line", { x: listing.safe, y: listing.safe, width: piece.width - 2 * listing.safe, height: piece.height - 2 * listing.safe })] : []),
    ...outlines(isDragging ? null : hovered, "hovered"),
    ...[layer, ...also].flatMap((row) => outlines(row, "selected")),
    ...lines.flatMap((at, axis) => (at === undefined ? [] : mark("path", "snap-line", { d: axis ? `M-6 ${at}H${piece.width + 6}` : `M${at} -6V${piece.height + 6}` }))),
    ...(layer?.isResizable && layer.spots.length && !also.length ? handlesOf(spotOf(layer)) : []),
  );
  const size = isDragging && draft?.box.slice(2).map((each) => +each.toFixed(1)).join(" × ");
  byId("editor-hint").textContent = size ? `${size} mm. Alt stops snapping` : layer ? "Drag, or use the arrow keys" : "Click a layer to change it";
}

// A straight line has no thickness to drag, and a small box has room only for its corners.
function handlesOf(/** @type {Spot} */ spot) {
  const side = HANDLE_PIXELS * mmPerPixel();
  const isOffered = (/** @type {number[]} */ shares) =>
    shares.every((share, axis) => (spot.box[2 + axis] ? share !== 0.5 || spot.box[2 + axis] > 2.5 * side : share === 0.5));
  return HANDLES.filter(isOffered).map((shares) => {
    const [x, y] = pointOf(spot, shares);
    const slope = Math.atan2(shares[1] - 0.5, shares[0] - 0.5) + (spot.angle * Math.PI) / 180;
    const cursor = `${CURSORS[(Math.round(slope / (Math.PI / 4)) + 16) % 4]}-resize`;
    return mark("rect", "handle", { x: x - side / 2, y: y - side / 2, width: side, height: side, cursor, "data-shares": shares });
  });
}

export function placeOf(/** @type {MouseEvent} */ { clientX, clientY }) {
  const { left, top } = marks.getBoundingClientRect();
  return [(clientX - left) * mmPerPixel(), (clientY - top) * mmPerPixel()];
}

/** @type {(spot: Spot, place: number[]) => boolean} */
export function covers(spot, [x, y]) {
  const [local, slack] = [matrixOf(spot).inverse().transformPoint({ x, y }), DRAG_PIXELS * mmPerPixel()];
  return [local.x, local.y].every((at, axis) => at >= spot.box[axis] - slack && at <= spot.box[axis] + spot.box[2 + axis] + slack);
}

// The smallest layer at a place wins, since a frame or a tint that lies over everything would hide it. A click takes
// the outermost group round that layer, and each further click goes one step in.
/** @type {(place: number[], goesIn?: boolean) => LayerRow | undefined} */
function layerAt(place, goesIn = false) {
  const area = (/** @type {LayerRow} */ { spots: [{ box, to }] }) => box[2] * box[3] * Math.abs(to[0] * to[3] - to[1] * to[2]);
  const rows = opened.listing?.rows ?? [];
  const under = rows.filter((row) => !row.elsewhere && row.spots.some((_, at) => covers(spotOf(row, at), place)));
  const inner = under.filter((row) => !under.some((each) => each.parent === row.key));
  const found = inner.length ? inner.reduce((best, each) => (area(each) <= area(best) + 0.01 ? each : best)) : undefined;
  const chain = rows.filter((row) => row.parent && found && isWithin(found, row));
  const { layer } = opened;
  return chain.find((row) => !(layer && isWithin(layer, row)) || (row === layer && !goesIn)) ?? found;
}

/** @type {(spot: Spot, by: number[]) => Rect} */
function shifted({ box, to }, [x, y]) {
  const local = new DOMMatrix(to).inverse().transformPoint({ x, y, w: 0 });
  return [box[0] + local.x, box[1] + local.y, box[2], box[3]];
}

/** @type {(spot: Spot, by: number[], event: PointerEvent) => Omit<Draft, "key" | "also">} */
function moved(spot, by, { altKey, shiftKey }) {
  const reach = altKey ? 0 : REACH_PIXELS * mmPerPixel();
  // A drag that is nearly level stays level, and so changes one number.
  const isStill = by.map((each, axis) => Math.abs(each) < Math.abs(by[1 - axis]) && (shiftKey || Math.abs(each) < reach));
  const snaps = by.map((each, axis) => (isStill[axis] || !reach ? undefined : snapped(edgesOf(spot, axis).map((edge) => edge + each), axis, reach)));
  // Layers that move together keep their distances, so it is the move that is rounded, and not their places.
  const step = opened.also.length ? (altKey ? FINE_MM : TIDY_MM) : 1e-6;
  const box = shifted(spot, by.map((each, axis) => (isStill[axis] ? 0 : snaps[axis] ? each + snaps[axis].by : Math.round(each / step) * step)));
  return { box, ...rounding(spot, snaps, altKey) };
}

// A layer that is placed by its centre grows on both sides, so that it stays where its author put it.
/** @type {(row: LayerRow, spot: Spot, shares: number[], by: number[], event: PointerEvent) => Omit<Draft, "key" | "also">} */
function resized({ values }, spot, shares, by, { altKey, shiftKey }) {
  const [matrix, from, old] = [matrixOf(spot), pointOf(spot, shares), spot.box.slice(2)];
  const keepsShape = !shares.includes(0.5) && shiftKey !== (typeof values.size === "string" && /^[\d.,]+ ?[a-z]*$/.test(values.size));
  const canSnap = (/** @type {number} */ axis) => !altKey && Math.abs(matrix.b) < 1e-6 && shares[axis] !== 0.5 && !(keepsShape && axis);
  const snaps = by.map((each, axis) => (canSnap(axis) ? snapped([from[axis] + each], axis, REACH_PIXELS * mmPerPixel()) : undefined));
  const pull = matrix.inverse().transformPoint({ x: by[0] + (snaps[0]?.by ?? 0), y: by[1] + (snaps[1]?.by ?? 0), w: 0 });
  const isCentred = values.center || (values.size && !values.at);
  const sizes = [pull.x, pull.y].map((each, axis) => (shares[axis] === 0.5 ? old[axis] : Math.max(LEAST_MM, old[axis] + each * (2 * shares[axis] - 1) * (isCentred ? 2 : 1))));
  if (keepsShape) sizes[1] = (sizes[0] * old[1]) / old[0];
  const [x, y] = sizes.map((size, axis) => (isCentred ? 0 : (size - old[axis]) * (shares[axis] - 0.5)));
  const drift = new DOMMatrix().rotate(spot.angle).transformPoint({ x, y });
  const [left, top] = [drift.x, drift.y].map((each, axis) => spot.box[axis] + each - (sizes[axis] - old[axis]) / 2);
  return { box: [left, top, sizes[0], sizes[1]], ...rounding(spot, snaps, altKey) };
}

/** @type {(spot: Spot, snaps: ReturnType<typeof snapped>[], isFine: boolean) => Pick<Draft, "grains" | "lines">} */
function rounding({ to }, snaps, isFine) {
  const isTurned = Math.abs(to[1]) > 1e-6;
  const grains = snaps.map((snap) => (snap || (isTurned && snaps.some(Boolean)) ? EXACT_MM : isFine ? FINE_MM : TIDY_MM));
  return { grains, lines: snaps.map((snap) => snap?.line) };
}

async function drop() {
  const sent = draft;
  clearTimeout(keysTimer);
  keysTimer = 0;
  if (sent) await change({ do: "drag", row: sent.key, also: sent.also, box: sent.box, grains: sent.also.length ? [EXACT_MM, EXACT_MM] : sent.grains });
  if (draft === sent && !isDragging) draft = null;
  showMarks();
}

stage.onpointerdown = (down) => {
  if (down.button || !opened.listing || down.offsetX >= stage.clientWidth || down.offsetY >= stage.clientHeight) return;
  const [start, was] = [placeOf(down), opened.layer];
  const shares = /** @type {HTMLElement} */ (down.target).dataset.shares?.split(",").map(Number);
  // A layer that lies under others can be picked from the list and then dragged. A plain click still picks anew.
  const held = was && (opened.also.length || was.key === stage.dataset.picked) ? [was, ...opened.also] : [];
  const isHeld = shares || held.some((row) => !fillsPiece(row) && row.spots.some((_, at) => covers(spotOf(row, at), start)));
  if (!isHeld && !(down.shiftKey && was)) pick(layerAt(start));
  const [row, also] = [opened.layer, opened.also.map(({ key }) => key)];
  // A layer may be drawn several times, as on both sides of a standee. It follows the pointer where it was taken hold of.
  const taken = row && !shares ? Math.max(0, row.spots.findIndex((_, at) => covers(spotOf(row, at), start))) : 0;
  const spot = row?.spots.length ? spotOf(row, taken) : null;
  let hasMoved = false;
  stage.setPointerCapture(down.pointerId);
  stage.onpointermove = (event) => {
    hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_PIXELS;
    if (!hasMoved || !row || !spot) return;
    if (fixedBy()) return say(fixedBy());
    // A drag that misses a handle must not move the layer that fills the card.
    if (!shares && fillsPiece(row)) return say("This layer fills the card. Use its handles or the arrow keys to move it.");
    const by = placeOf(event).map((at, axis) => at - start[axis]);
    const made = shares ? resized(row, spot, shares, by, event) : moved(spot, by, event);
    const box = /** @type {Rect} */ (made.box.map((each, at) => each + row.spots[0].box[at] - row.spots[taken].box[at]));
    [isDragging, draft] = [true, { ...made, key: row.key, also, box }];
    showMarks();
  };
  stage.onlostpointercapture = () => {
    const wasDragging = isDragging;
    [isDragging, stage.onpointermove] = [false, hover];
    if (wasDragging) drop();
    else if (!hasMoved && !shares && row === was) pick(layerAt(start, !down.shiftKey && !also.length), down.shiftKey);
    showMarks();
  };
};

function pick(/** @type {LayerRow | undefined} */ row, isAdded = false) {
  stage.dataset.picked = "";
  if (row && isAdded) selectToo(row);
  else select(row?.key ?? "");
}

function hover(/** @type {PointerEvent} */ event) {
  const row = event.type === "pointerleave" || !opened.listing ? undefined : layerAt(placeOf(event));
  stage.style.cursor = row && row === opened.layer && !row.fixedBy && !fillsPiece(row) ? "move" : "";
  if (row === hovered) return;
  hovered = row;
  showMarks();
}

// Arrow keys that follow one another closely make one edit, and one step to undo. Anything else ends the run.
addEventListener("pointerdown", () => keysTimer && drop(), true);
addEventListener("keydown", ({ key }) => keysTimer && !ARROWS[key] && key !== "Shift" && key !== "Alt" && drop(), true);
addEventListener("keydown", (event) => {
  const [{ layer }, arrow] = [opened, ARROWS[event.key]];
  if (byId("editor").hidden || /** @type {Element} */ (event.target).closest("input, select, textarea, dialog, [popover]")) return;
  if (event.key === "Escape" && isDragging) [isDragging, draft, stage.onpointermove] = [false, null, null];
  else if (event.key === "Escape") pick(rowOf(layer?.parent ?? null));
  if (arrow && layer?.spots.length && !isDragging) {
    event.preventDefault();
    if (fixedBy()) return say(fixedBy());
    const step = event.shiftKey ? 10 * TIDY_MM : event.altKey ? FINE_MM : TIDY_MM;
    const grain = Math.min(step, TIDY_MM, draft?.grains[0] ?? Infinity);
    const scale = Math.hypot(...layer.spots[0].to.slice(0, 2));
    draft = { key: layer.key, also: opened.also.map(({ key }) => key), box: shifted(spotOf(layer), arrow.map((each) => each * step * scale)), grains: [grain, grain], lines: [] };
    clearTimeout(keysTimer);
    keysTimer = setTimeout(drop, KEYS_SETTLE_MS);
  }
  showMarks();
});

stage.onpointermove = stage.onpointerleave = hover;
stage.ondblclick = () => byId("layer-settings").querySelector("textarea")?.focus();
byId("editor-zoom").oninput = () => {
  board.style.setProperty("--magnify", `${2 ** Number(byId("editor-zoom").value)}`);
  (marks.querySelector(".selected") ?? board).scrollIntoView({ block: "center", inline: "center" });
};
new ResizeObserver(showMarks).observe(board);
onOpened(() => {
  hovered = undefined;
  showMarks();
});
