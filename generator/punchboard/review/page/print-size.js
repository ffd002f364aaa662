// One of the review's pictures as a PNG that knows its printed size.

const MM_PER_INCH = 25.4;
const HEADER_END = 33; // bytes of a PNG's signature and first chunk

/** @type {(url: string) => Promise<HTMLImageElement>} */
async function loaded(url) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

// The PNG reaches `bleed` past the trim line.
/** @type {(picture: Picture & {dpi: number}, bleed: number) => Promise<Blob>} */
export async function printSizePng({ url, mask, overlay, width, height, room = 0, dpi }, bleed) {
  const perMm = dpi / MM_PER_INCH;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width, height].map((side) => Math.round((side + 2 * bleed) * perMm));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [x, y, across, down] = [bleed - room, bleed - room, width + 2 * room, height + 2 * room].map((mm) => Math.round(mm * perMm));
  for (const [source, mode] of /** @type {const} */ ([[url, "source-over"], [mask, "destination-in"], [overlay, "source-over"]])) {
    pen.globalCompositeOperation = mode;
    if (source) pen.drawImage(await loaded(source), x, y, across, down);
  }
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return new Blob([png.slice(0, HEADER_END), resolutionChunk(perMm), png.slice(HEADER_END)], { type: png.type });
}

/** @type {(perMm: number) => BlobPart} */
function resolutionChunk(perMm) {
  const chunk = new Uint8Array([0, 0, 0, 9, ...new TextEncoder().encode("pHYs"), ...Array(8).fill(0), 1, 0, 0, 0, 0]);
  const view = new DataView(chunk.buffer);
  for (const at of [8, 12]) view.setUint32(at, Math.round(perMm * 1000));
  let crc = -1;
  for (const byte of chunk.slice(4, 17)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  view.setInt32(17, ~crc);
  return chunk;
}
