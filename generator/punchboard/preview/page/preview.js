// The preview's page, which asks its server for news several times a second.

import { onSwitch, switches } from "./address.js";
import { showGallery, size } from "./gallery.js";
import { byId, element, factsOf, guideSwitch, named, showProblems, showSwitches, tally } from "./parts.js";
import { sheetSettings, showPrinting } from "./printing.js";
import { Inquiry, ask, download, queryOf } from "./server.js";
import { pointerPlace } from "./zoom.js";

const ASK_EVERY_MS = 150;
const PICTURES_FIRST_MS = 400;
const PIXELS_PER_MM = 2.8; // as in gallery.css
const SHEET_SHRINK = 0.7;

const [warnings, sheets, layers] = [show, show, showLayers].map((answered) => new Inquiry(answered, lostTouch));
let state = null; // the server's latest answer, with the sheet `settings` that it was asked about
let asked = ""; // the revision and choices of the latest request for it
let isCurrent = false; // whether that request has been answered
let sheetsOnShow = null; // the old sheets stay up while new ones are laid out
let warningsOnShow = []; // the old warnings stay up too, or the pictures would jump at every save
let failures = []; // the problems of the last download
let zoomed = null;

const view = () => (["backs", "sheets"].includes(switches.show) ? switches.show : "fronts");
const hasGuides = () => switches.guides === "on";
const choices = () => ({ theme: switches.theme, variant: switches.variant, ink: switches.ink, ...sheetSettings(state) });

function setStatus(text, tone = "") {
  Object.assign(byId("status"), { textContent: text, className: tone });
}

async function refresh() {
  const revision = await ask("revision");
  const [query, settings] = [queryOf(choices()), sheetSettings(state)];
  const wanted = `${revision} ${query}`;
  if (wanted === asked) return;
  asked = wanted;
  isCurrent = false;
  setStatus("Drawing…");
  const fresh = await ask(`state?${query}`);
  if (wanted !== asked) return;
  state = { ...fresh, settings };
  failures = [];
  isCurrent = true;
  show();
}

function lostTouch() {
  [asked, isCurrent] = ["", false];
  for (const inquiry of [warnings, sheets]) inquiry.about(null);
  setStatus("The preview has stopped. Start it again, and open its new address.", "fault");
}

async function follow() {
  await refresh().catch(lostTouch);
  setTimeout(follow, asked ? ASK_EVERY_MS : 10 * ASK_EVERY_MS);
}

function show() {
  if (!state) return;
  const { proof, broken, canPrint, settings } = state;
  // The revision counts, since a layout file may have changed.
  const sheetQuery = queryOf({ ...settings, revision: state.revision });
  warnings.about(!broken && `${proof.url}/warnings`, PICTURES_FIRST_MS);
  sheets.about(canPrint && `${proof.url}/sheets?${sheetQuery}`, view() === "sheets" ? 0 : PICTURES_FIRST_MS);
  if (sheets.answer?.labels) sheetsOnShow = { ...sheets.answer, proof, sheetQuery };
  else if (view() !== "sheets" || !(canPrint || broken)) sheetsOnShow = null;
  warningsOnShow = broken ? [] : (warnings.answer?.problems ?? warningsOnShow);

  document.title = proof ? `${proof.title} · Punchboard` : "Punchboard";
  byId("title").textContent = proof?.title ?? state.file;
  byId("tally").textContent = proof ? tally(proof.pieces) : "";
  showChoices((view() === "sheets" && sheetsOnShow?.proof) || proof || {});
  showPrinting(state, sheets.answer);
  const problems = [...failures, ...state.problems, ...(sheets.answer?.problems ?? []), ...warningsOnShow];
  showProblems(problems);
  if (isCurrent) setStatus(statusText(), problems.some(({ severity }) => severity === "error") ? "fault" : "live");
  showEntries();
  // What is on show after an error is out of date, and should not reach a printer.
  byId("pdf").disabled = !canPrint;
  byId("png").disabled = byId("svg").disabled = broken;
}

function statusText() {
  if (!state.broken) return `Following ${state.file}`;
  return state.proof ? "Showing the last good picture" : "Waiting for the errors to be fixed";
}

// The pressed buttons match the pictures on show. After an error, those may differ from what was chosen.
function showChoices(pictured) {
  const themes = [...new Set([...state.themes, pictured.theme ?? []].flat())];
  const styles = { theme: named(themes), variant: named(state.variants), ink: [["full", "Full"], ["low", "Low"]] };
  showSwitches([
    { name: "show", options: [["fronts", "Fronts"], ["backs", "Backs"], ["sheets", "Sheets"]], shown: view() },
    ...Object.entries(styles).map(([name, options]) => ({ name, options, shown: pictured[name], awaited: switches[name] })),
    guideSwitch(hasGuides()),
  ]);
}

function showEntries() {
  const before = zoomed;
  if (view() === "sheets") {
    const empty = state.canPrint ? "Laying out the sheets…" : "There are no sheets to show.";
    zoomed = showGallery(sheetsOnShow?.labels.map(sheetEntry) ?? [], () => sheetsOnShow.summary, empty);
  } else {
    const entries = (state.proof?.pieces ?? []).map(pieceEntry).filter(({ hasBack }) => hasBack || view() === "fronts");
    const empty = state.proof?.faultyBacks ? "The backs have an error." : "None of these pieces has a back.";
    zoomed = showGallery(entries, tally, state.proof ? empty : "");
  }
  byId("piece-tools").hidden = !zoomed?.url;
  if (zoomed?.url !== before?.url) {
    layers.about(null);
    showLayers();
  }
}

function pieceEntry(piece, index) {
  const { id, kind, count, width, height } = piece;
  const side = view() === "backs" ? "back" : "front";
  const url = `${state.proof.url}/pieces/${index}-${side}`;
  const pictures = (isZoomed) => {
    const room = hasGuides() ? state.proof.guideRoom : 0;
    const pixels = (Math.max(width, height) + 2 * room) * PIXELS_PER_MM * size() * Math.max(1.5, devicePixelRatio);
    const query = queryOf({ guides: hasGuides(), pixels: !isZoomed && Math.ceil(pixels) });
    return [{ url: `${url}.${isZoomed ? "svg" : "png"}?${query}`, width, height, room, label: `The ${side} of ${id}` }];
  };
  const flipped = piece.hasBack && { show: side === "back" ? "fronts" : "backs" };
  return { ...piece, key: id, name: id, section: kind, caption: `${id} ×${count}`, facts: factsOf(piece), side, url, flipped, pictures };
}

function sheetEntry(label, index) {
  const { proof, sheetQuery, width, height } = sheetsOnShow;
  const url = `${proof.url}/sheets/${index}.svg?${sheetQuery}${hasGuides() ? "&guides=on" : ""}`;
  const pictures = (isZoomed) => {
    const shrink = isZoomed ? 1 : SHEET_SHRINK;
    return [{ url, width: width * shrink, height: height * shrink, label }];
  };
  return { key: label, name: label, section: "Sheets", caption: label, facts: `${width} × ${height} mm`, pictures };
}

function showLayers() {
  const { layers: found = [], piece, problems = [] } = layers.answer ?? {};
  const lines = found.map(({ where, text }) => element("p", "", where, element("code", "", text)));
  if (piece && !found.length) lines.push(element("p", "", `No template's layer is here. The piece is at ${piece.where}`));
  byId("layers").replaceChildren(...lines, ...problems.slice(0, 1).map(({ message }) => element("p", "", message)));
}

// The server makes the file from these choices and the files as they are now, even if the pictures lag behind.
async function save(button, name, more = {}) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = true;
  failures = (await download(`downloads/${name}?${queryOf({ ...choices(), ...more })}`).catch(lostTouch)) ?? [];
  button.ariaBusy = false;
  show();
}

byId("pdf").onclick = () => save(byId("pdf"), "sheets.pdf");
for (const format of ["png", "svg"]) {
  byId(format).onclick = () => save(byId(format), `${zoomed.side}.${format}`, { id: zoomed.id });
}
byId("size").onchange = show;
byId("stage").onclick = (event) => {
  const [x, y] = pointerPlace(event) ?? [];
  if (x && zoomed.url) layers.about(`${zoomed.url}.layers?${queryOf({ x, y })}`);
};
// The server may have let go of a drawing that only this page still shows, and then names another.
addEventListener("error", ({ target }) => target instanceof HTMLImageElement && (asked = ""), true);
onSwitch(() => {
  show();
  refresh().catch(lostTouch);
});
follow();
