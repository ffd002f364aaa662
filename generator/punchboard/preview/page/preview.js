// The preview's page, which asks its server for news several times a second.

import { choose, onSwitch, queryOf, switches } from "./address.js";
import { showDeck } from "./deck.js";
import "./content.js";
import "./dropping.js";
import { caughtUp, editsMade, isEditing, redrawn } from "./edit.js";
import { showEditor, startEditing } from "./editor.js";
import { showGallery, size } from "./gallery.js";
import { notebook, notesOn, showStrays, sortedNotes } from "./notes.js";
import { byId, counted, factsOf, guideSwitch, named, showProblems, showSwitches, tally } from "./parts.js";
import { forThePage, printSummary, sheetSettings, showPrinting } from "./printing.js";
import { Inquiry, ask, download, sendAnswer } from "./server.js";
import { zoomedSide } from "./zoom.js";

const ASK_EVERY_MS = 150;
const PICTURES_FIRST_MS = 400;
const PIXELS_PER_MM = 2.8; // as in gallery.css
const [SHEET_SHRINK, BOX_SHRINK] = [0.7, 0.5];
const VIEWS = { fronts: "Fronts", backs: "Backs", deck: "Deck", sheets: "Sheets", rules: "Rulebook", box: "Box" };

/** @type {Inquiry<Warnings>} */
const warnings = new Inquiry(show, lostTouch);
/** @type {Inquiry<Printout>} */
const sheets = new Inquiry(show, lostTouch);
/** @type {State & {settings: Query}} */
let state; // the server's latest answer, with the sheet `settings` that it was asked about
let asked = ""; // the revision and choices of the latest request for it
let isCurrent = false; // whether that request has been answered
/** @type {{pages: PrintedPage[], proof: Proof, sheetQuery: string, name: string} | null} */
let sheetsOnShow = null; // the old sheets stay up while new ones are laid out
/** @type {Warnings} */
let warningsOnShow = {}; // the old warnings stay up too, or the pictures would jump at every save
/** @type {Proof | null} */
let lastWithBacks = null; // the last drawing whose backs had no error
/** @type {Problem[]} */
let failures = []; // the problems of the last download or answer
/** @type {Entry & {url?: string, urlOf?: (side: Side) => string} | null} */
let zoomed = null;

const views = () => Object.entries(VIEWS).filter(([name]) => name !== "rules" || state.proof?.hasRulebook);
const view = () => (views().some(([name]) => name === switches.show) ? switches.show : "fronts");
const printout = () => (["rules", "box"].includes(view()) ? view() : "sheets");
const isOnPaper = () => view() === printout();
/** @type {(side: Side, proof: Proof) => Proof} */
const proofFor = (side, proof) => (side === "back" && proof.faultyBacks && lastWithBacks) || proof;
const hasGuides = () => switches.guides === "on";
const choices = () => ({ theme: switches.theme, variant: switches.variant, ink: switches.ink, ...sheetSettings(state) });

/** @type {(text: string, tone?: string) => void} */
function setStatus(text, tone = "") {
  Object.assign(byId("status"), { textContent: text, className: tone });
}

async function refresh() {
  const revision = await ask("revision");
  const [query, settings] = [queryOf(choices()), sheetSettings(state)];
  const wanted = `${revision} ${query}`;
  if (wanted === asked || isEditing()) return;
  asked = wanted;
  isCurrent = false;
  setStatus("Drawing…");
  const piece = switches.edit ? switches.piece : zoomed?.fields && zoomed.id;
  const fresh = await ask(`state?${query}&${queryOf({ id: piece, shown: state?.proof?.name })}`);
  if (wanted !== asked) return;
  state = { ...fresh, settings };
  caughtUp(fresh, query);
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
  byId("pdf").disabled = byId("png").disabled = byId("svg").disabled = true;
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
  warnings.about(!broken && `${proof?.url}/warnings`, PICTURES_FIRST_MS);
  sheets.about(canPrint && `${proof?.url}/${printout()}?${sheetQuery}`, isOnPaper() ? 0 : PICTURES_FIRST_MS);
  if (proof && sheets.answer?.pages) sheetsOnShow = { pages: sheets.answer.pages, proof, sheetQuery, name: printout() };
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
  byId("png").disabled = byId("svg").disabled = !asked || broken || Boolean(zoomed?.fields && zoomedSide(zoomed) === "back" && proof?.faultyBacks);
}

function statusText() {
  if (!state.broken) return `Following ${state.file}`;
  return state.proof ? "Showing the last good picture" : "Waiting for the errors to be fixed";
}

// The pressed buttons match the pictures on show. After an error, those may differ from what was chosen.
/** @type {(pictured: Partial<Proof>) => void} */
function showChoices(pictured) {
  const themes = [...new Set([...state.themes, pictured.theme ?? []].flat())];
  const styles = { theme: named(themes), variant: named(state.variants), ink: [["full", "Full"], ["low", "Low"]] };
  showSwitches([
    { name: "show", options: views(), shown: view() },
    ...Object.entries(styles).map(([name, options]) => ({ name, options, shown: pictured[/** @type {keyof typeof styles} */ (name)], awaited: switches[name] })),
    guideSwitch(hasGuides()),
  ]);
}

function showEntries() {
  const sorted = sortedNotes();
  if (view() !== "deck") byId("deck").hidden = true;
  if (showEditor(state)) return void (zoomed = null);
  if (isOnPaper()) {
    const empty = state.canPrint && !sheets.answer?.problems ? "Laying out the pages…" : "There are no pages to show.";
    zoomed = showGallery(sheetsOnShow ? sheetEntries(sheetsOnShow) : [], { summary: (pages) => (pages[0].facts ? counted(pages.length, "page") : ""), empty });
  } else {
    const side = view() === "backs" ? "back" : "front";
    const proof = state.proof && proofFor(side, state.proof);
    const entries = proof ? proof.pieces.map((piece, index) => pieceEntry(proof, piece, index, side, sorted)) : [];
    const empty = state.proof?.faultyBacks ? "The backs have an error." : "None of these pieces has a back.";
    zoomed = view() === "deck" && proof ? showDeck(entries) : showGallery(entries, { summary: tally, empty: state.proof ? empty : "", isListed: ({ hasBack }) => hasBack || side === "front" });
  }
  if (state.proof) showStrays(sorted, new Set(state.proof.pieces.map(({ id }) => id)), "pieces that are gone");
  if (zoomed?.urlOf) zoomed.url = zoomed.urlOf(zoomedSide(zoomed));
  byId("piece-tools").hidden = byId("edit-piece").hidden = !zoomed?.url;
  byId("with-guides").hidden = !hasGuides();
}

/** @type {(proof: Proof, piece: Piece, index: number, side: Side, sorted: SortedNotes) => Piece & Entry & {urlOf: (side: Side) => string}} */
function pieceEntry(proof, piece, index, side, sorted) {
  const { id, width, height, folded } = piece;
  const lastBack = proof.faultyBacks ? (lastWithBacks?.pieces.findIndex((each) => each.id === id && each.hasBack) ?? -1) : -1;
  const urlOf = (/** @type {Side} */ side) => (side === "back" && lastBack >= 0 ? `${lastWithBacks?.url}/pieces/${lastBack}-back` : `${redrawn.get(id) ?? `${proof.url}/pieces/${index}`}-${side}`);
  const room = hasGuides() ? proof.guideRoom : 0;
  /** @type {Entry["pictures"]} */
  const pictures = (side, isZoomed) => {
    const pixels = (Math.max(width, height) + 2 * room) * PIXELS_PER_MM * size() * Math.max(1.5, devicePixelRatio);
    const query = queryOf({ guides: hasGuides(), pixels: !isZoomed && Math.ceil(pixels) });
    const flat = { url: `${urlOf(side)}.${isZoomed ? "svg" : "png"}?${query}`, width, height, room, label: `The ${side} of ${id}` };
    if (!folded || side === "back") return [flat];
    return [{ url: `${urlOf(side)}.folded`, width: folded[0], height: folded[1], label: `${id}, folded`, tag: "folded" }, { ...flat, tag: "flat" }];
  };
  /** @type {(side: Side, theme: string) => Picture} */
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

/** @type {(sheets: NonNullable<typeof sheetsOnShow>) => Entry[]} */
function sheetEntries({ pages, proof, sheetQuery, name }) {
  return pages.map(({ label, section, width, height, size }, index) => {
    const url = `${proof.url}/${name}/${index}.svg?${sheetQuery}${hasGuides() ? "&guides=on" : ""}`;
    const at = (/** @type {number} */ scale) => [{ url, width: width * scale, height: height * scale, label }];
    return { key: label, id: size ? `${label}, ${size}` : label, section, facts: size ? "" : `${width} × ${height} mm`, pictures: (_, isZoomed) => at(isZoomed ? 1 : size ? BOX_SHRINK : SHEET_SHRINK) };
  });
}

// The server makes the file from these choices and the files as they are now, even if the pictures lag behind.
/** @type {(button: HTMLElement, name: string, more?: Query) => Promise<void>} */
async function save(button, name, more = {}) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  await editsMade(); // the click itself saves what was being typed
  failures = (await download(`downloads/${name}?${queryOf({ ...choices(), ...more })}`).catch(lostTouch)) ?? [];
  button.ariaBusy = "false";
  show();
}

byId("pdf").onclick = () => save(byId("pdf"), `${printout()}.pdf`);
for (const format of /** @type {const} */ (["png", "svg"])) {
  byId(format).onclick = () => zoomed && save(byId(format), `${zoomedSide(zoomed)}.${format}`, { id: zoomed.id, shown: state.proof?.name, guides: hasGuides() });
}
notebook.keep = async (note) => {
  const problems = await sendAnswer(note).catch(lostTouch);
  if (problems?.length === 0) await refresh().catch(lostTouch);
  failures = problems ?? [];
  return problems?.length === 0;
};
byId("size").onchange = show;
byId("edit").onclick = byId("edit-piece").onclick = () => startEditing(zoomed?.url ? zoomedSide(zoomed) : view() === "backs" ? "back" : "front");
byId("stage").onclick = ({ target }) => zoomed?.url && target !== byId("stage") && byId("edit-piece").click();
// The server may have let go of a drawing that only this page still shows, and then names another.
addEventListener("error", ({ target }) => target instanceof HTMLImageElement && (asked = ""), true);
onSwitch(() => {
  show();
  refresh().catch(lostTouch);
});
follow();
