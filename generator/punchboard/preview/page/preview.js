// The preview's page, which asks its server for news several times a second.

import { choose, onSwitch, switches } from "./address.js";
import { showGallery, size } from "./gallery.js";
import { notebook, notesOn, showStrays, sortedNotes } from "./notes.js";
import { byId, counted, element, factsOf, guideSwitch, named, showProblems, showSwitches, tally } from "./parts.js";
import { forThePage, printSummary, sheetSettings, showPrinting } from "./printing.js";
import { Inquiry, ask, download, queryOf, sendAnswer } from "./server.js";
import { pointerPlace, zoomedSide } from "./zoom.js";

const ASK_EVERY_MS = 150;
const PICTURES_FIRST_MS = 400;
const PIXELS_PER_MM = 2.8; // as in gallery.css
const SHEET_SHRINK = 0.7;
const VIEWS = { fronts: "Fronts", backs: "Backs", sheets: "Sheets", rules: "Rulebook", box: "Box" };

const [warnings, sheets, layers] = [show, show, showLayers].map((answered) => new Inquiry(answered, lostTouch));
let state = null; // the server's latest answer, with the sheet `settings` that it was asked about
let asked = ""; // the revision and choices of the latest request for it
let isCurrent = false; // whether that request has been answered
let sheetsOnShow = null; // the old sheets stay up while new ones are laid out
let warningsOnShow = {}; // the old warnings stay up too, or the pictures would jump at every save
let lastWithBacks = null; // the last drawing whose backs had no error
let failures = []; // the problems of the last download or answer
let zoomed = null;

const views = () => Object.entries(VIEWS).filter(([name]) => name !== "rules" || state.proof?.hasRulebook);
const view = () => (views().some(([name]) => name === switches.show) ? switches.show : "fronts");
const printout = () => (["rules", "box"].includes(view()) ? view() : "sheets");
const isOnPaper = () => view() === printout();
const proofFor = (side) => (side === "back" && state.proof.faultyBacks && lastWithBacks) || state.proof;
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
  const piece = zoomed?.fields && zoomed.id;
  const fresh = await ask(`state?${query}&${queryOf({ id: piece, shown: state?.proof?.name })}`);
  if (wanted !== asked) return;
  state = { ...fresh, settings };
  if (fresh.proof && !fresh.proof.faultyBacks) lastWithBacks = fresh.proof;
  Object.assign(notebook, { all: fresh.notes, longest: fresh.longestNote });
  failures = [];
  isCurrent = true;
  // The zoom follows a row that has moved, and so has another id.
  if (piece && piece === switches.piece && fresh.opened !== piece) choose({ piece: fresh.opened ?? "" });
  else show();
}

function lostTouch() {
  [asked, isCurrent] = ["", false];
  for (const inquiry of [warnings, sheets]) inquiry.about(null);
  for (const id of ["pdf", "png", "svg"]) byId(id).disabled = true;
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
  sheets.about(canPrint && `${proof.url}/${printout()}?${sheetQuery}`, isOnPaper() ? 0 : PICTURES_FIRST_MS);
  if (sheets.answer?.pages) sheetsOnShow = { ...sheets.answer, proof, sheetQuery, name: printout() };
  else if (view() !== sheetsOnShow?.name) sheetsOnShow = null;
  warningsOnShow = broken ? {} : (warnings.answer ?? warningsOnShow);

  document.title = proof ? `${proof.title} · Punchboard` : "Punchboard";
  byId("title").textContent = proof?.title ?? state.file;
  byId("tally").textContent = proof ? tally(proof.pieces) : "";
  showChoices((isOnPaper() && sheetsOnShow?.proof) || proof || {});
  showPrinting(state);
  byId("command").hidden ||= printout() !== "sheets";
  byId("summary").textContent = printSummary(state, sheets.answer, view());
  const problems = [...failures, ...state.problems, ...(sheets.answer?.problems ?? []), ...(warningsOnShow.problems ?? [])];
  showProblems(problems.map((problem) => forThePage(problem, state)));
  if (isCurrent) setStatus(statusText(), problems.some(({ severity }) => severity === "error") ? "fault" : "live");
  showEntries();
  // What is on show after an error is out of date, and should not reach a printer.
  byId("pdf").disabled = !asked || !canPrint || Boolean(sheets.answer?.problems);
  byId("png").disabled = byId("svg").disabled = !asked || broken || (zoomed?.fields && zoomedSide(zoomed) === "back" && proof.faultyBacks);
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
    { name: "show", options: views(), shown: view() },
    ...Object.entries(styles).map(([name, options]) => ({ name, options, shown: pictured[name], awaited: switches[name] })),
    guideSwitch(hasGuides()),
  ]);
}

function showEntries() {
  const [before, sorted] = [zoomed?.url, sortedNotes()];
  if (isOnPaper()) {
    const empty = state.canPrint && !sheets.answer?.problems ? "Laying out the pages…" : "There are no pages to show.";
    zoomed = showGallery(sheetsOnShow?.pages.map(sheetEntry) ?? [], { summary: (pages) => counted(pages.length, "page"), empty });
  } else {
    const side = view() === "backs" ? "back" : "front";
    const entries = state.proof ? proofFor(side).pieces.map((piece, index) => pieceEntry(piece, index, side, sorted)) : [];
    const empty = state.proof?.faultyBacks ? "The backs have an error." : "None of these pieces has a back.";
    zoomed = showGallery(entries, { summary: tally, empty: state.proof ? empty : "", isListed: ({ hasBack }) => hasBack || side === "front" });
  }
  if (state.proof) showStrays(sorted, new Set(state.proof.pieces.map(({ id }) => id)), "pieces that are gone");
  if (zoomed?.fields) zoomed.url = zoomed.urlOf(zoomedSide(zoomed));
  byId("piece-tools").hidden = byId("layers").hidden = !zoomed?.url;
  byId("with-guides").hidden = !hasGuides();
  if (zoomed?.url !== before) {
    layers.about(null);
    showLayers();
  }
}

function pieceEntry(piece, index, side, sorted) {
  const { id, width, height, folded } = piece;
  const proof = proofFor(side);
  const lastBack = proof.faultyBacks ? (lastWithBacks?.pieces.findIndex((each) => each.id === id && each.hasBack) ?? -1) : -1;
  const urlOf = (side) => (side === "back" && lastBack >= 0 ? `${lastWithBacks.url}/pieces/${lastBack}-back` : `${proof.url}/pieces/${index}-${side}`);
  const room = hasGuides() ? proof.guideRoom : 0;
  const pictures = (side, isZoomed) => {
    const pixels = (Math.max(width, height) + 2 * room) * PIXELS_PER_MM * size() * Math.max(1.5, devicePixelRatio);
    const query = queryOf({ guides: hasGuides(), pixels: !isZoomed && Math.ceil(pixels) });
    const flat = { url: `${urlOf(side)}.${isZoomed ? "svg" : "png"}?${query}`, width, height, room, label: `The ${side} of ${id}` };
    if (!folded || side === "back") return [flat];
    return [{ url: `${urlOf(side)}.folded`, width: folded[0], height: folded[1], label: `${id}, folded`, tag: "folded" }, { ...flat, tag: "flat" }];
  };
  const inTheme = (side, theme) => {
    const query = queryOf({ ...choices(), theme, id, guides: hasGuides(), revision: state.revision });
    return { url: `themed/${side}.svg?${query}`, width, height, room, label: `The ${side} of ${id} in ${theme}`, tag: theme };
  };
  return {
    ...piece,
    ...{ key: id, section: piece.group, facts: factsOf(piece), hasBack: piece.hasBack || lastBack >= 0, side, urlOf, pictures },
    warnings: warningsOnShow.pieces?.find(([each]) => each === id)?.[1].map((problem) => forThePage(problem, state)),
    notes: notesOn(sorted, id, proof.edition, warningsOnShow.looks?.[id]),
    inEveryTheme: state.themes.length > 1 && ((side) => state.themes.map((theme) => inTheme(side, theme))),
  };
}

function sheetEntry({ label, section, width, height }, index) {
  const { proof, sheetQuery, name } = sheetsOnShow;
  const url = `${proof.url}/${name}/${index}.svg?${sheetQuery}${hasGuides() ? "&guides=on" : ""}`;
  const pictures = (_, isZoomed) => {
    const shrink = isZoomed ? 1 : SHEET_SHRINK;
    return [{ url, width: width * shrink, height: height * shrink, label }];
  };
  return { key: label, id: label, section, facts: `${width} × ${height} mm`, pictures };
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

byId("pdf").onclick = () => save(byId("pdf"), `${printout()}.pdf`);
for (const format of ["png", "svg"]) {
  byId(format).onclick = () => save(byId(format), `${zoomedSide(zoomed)}.${format}`, { id: zoomed.id, shown: state.proof.name, guides: hasGuides() });
}
notebook.drop = () => {};
notebook.keep = async (note) => {
  const problems = await sendAnswer(note).catch(lostTouch);
  if (problems?.length === 0) await refresh().catch(lostTouch);
  failures = problems ?? [];
  return problems?.length === 0;
};
byId("size").onchange = show;
byId("stage").onclick = (event) => {
  const [x, y] = pointerPlace(event) ?? [];
  if (x && zoomed.url && !switches.across && event.target.closest(".face").dataset.tag !== "folded") layers.about(`${zoomed.url}.layers?${queryOf({ x, y })}`);
};
// The server may have let go of a drawing that only this page still shows, and then names another.
addEventListener("error", ({ target }) => target instanceof HTMLImageElement && (asked = ""), true);
onSwitch(() => {
  show();
  refresh().catch(lostTouch);
});
follow();
