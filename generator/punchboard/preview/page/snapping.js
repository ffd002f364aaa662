// The lines that a dragged box snaps to. Lengths are mm on the piece.

import { isWithin, opened } from "./selection.js";

/** @type {(spot: Spot) => DOMMatrix} */
export function matrixOf({ box: [x, y, width, height], angle, to }) {
  const [across, down] = [x + width / 2, y + height / 2];
  return new DOMMatrix(to).translate(across, down).rotate(angle).translate(-across, -down);
}

// A point of a spot, such as [0.5, 0] for the middle of its top edge.
/** @type {(spot: Spot, shares: number[]) => number[]} */
export function pointOf(spot, [across, down]) {
  const { x, y } = matrixOf(spot).transformPoint({ x: spot.box[0] + across * spot.box[2], y: spot.box[1] + down * spot.box[3] });
  return [x, y];
}

export const cornersOf = (/** @type {Spot} */ spot) => [[0, 0], [1, 0], [1, 1], [0, 1]].map((shares) => pointOf(spot, shares));

// Along one axis: where a spot starts, its middle, and where it ends.
/** @type {(spot: Spot, axis: number) => number[]} */
export function edgesOf(spot, axis) {
  const places = cornersOf(spot).map((corner) => corner[axis]);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  return [least, (least + most) / 2, most];
}

export const fillsPiece = (/** @type {LayerRow} */ { spots }) =>
  spots.length > 0 && [opened.piece.width, opened.piece.height].every((whole, axis) => edgesOf(spots[0], axis)[0] < 0.01 && edgesOf(spots[0], axis)[2] > whole - 0.01);

// Returns how far to move along the axis so that one of `edges` meets a line within `reach`, and that line.
/** @type {(edges: number[], axis: number, reach: number) => {by: number, line: number} | undefined} */
export function snapped(edges, axis, reach) {
  const { piece, listing, layer, also } = opened;
  const [whole, safe] = [axis ? piece.height : piece.width, listing?.safe ?? 0];
  const others = listing?.rows.filter((row) => layer && !row.elsewhere && ![layer, ...also].some((each) => isWithin(row, each))) ?? [];
  const ofLayers = others.flatMap(({ spots }) => (spots.length ? edgesOf(spots[0], axis) : []));
  const ofPanel = piece.folded && layer ? layer.spots.flatMap((spot) => edgesOf({ ...spot, box: spot.room, angle: 0 }, axis)) : null;
  // The piece's own lines win, or a layer that is nearly centred would take their place.
  for (const lines of [ofPanel ?? [whole / 2, 0, whole, safe, whole - safe], ofLayers]) {
    const near = lines.flatMap((line) => edges.map((edge) => ({ by: line - edge, line }))).filter(({ by }) => Math.abs(by) <= reach);
    if (near.length) return near.reduce((best, each) => (Math.abs(each.by) < Math.abs(best.by) ? each : best));
  }
  return undefined;
}
