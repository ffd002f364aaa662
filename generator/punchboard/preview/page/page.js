import {
  Pool, byId, counted, element, emptyCell, fillCell, saveFile, section, setChildren, showProblems, showSwitch, tally,
} from "./parts.js";
import { showPicture } from "./pictures.js";

const ASK_EVERY_MS = 150;
const PICTURES_FIRST_MS = 400;
const PIXELS_PER_MM = 2.8; // as in page.css
const SHEET_SHRINK = 0.8;

const size = () => 2 ** byId("size").value;

const pool = new Pool();
let state = null;
let sheets = null; // the last answer about sheets, with the `url` of its proof
let warnings = [];
let failures = []; // of a download
let asked = ""; // the revision and switches of the latest request for `state`
let sheetsAsked = "";

// The switches live in the address, so that they outlast a reload and the Back button leaves the zoom.
const switches = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function choose(changes) {
  location.hash = new URLSearchParams(Object.entries({ ...switches(), ...changes }).filter(([, value]) => value));
}

async function ask(url) {
  const reply = await fetch(url);
  return reply.status === 404 ? null : reply.json();
}

function setStatus(text, tone = "") {
  Object.assign(byId("status"), { textContent: text, className: tone });
}

async function refresh() {
  const { theme = "", variant = "", ink = "" } = switches();
  const query = new URLSearchParams({ theme, variant, ink });
  const wanted = `${await ask("/revision")} ${query}`;
  if (wanted === asked) return;
  asked = wanted;
  setStatus("Drawing…");
  const fresh = await ask(`/state?${query}`);
  if (wanted !== asked) return;
  state = fresh;
  failures = [];
  if (state.broken) {
    warnings = [];
    setStatus(state.proof ? "Showing the last good picture" : "Waiting for the errors to be fixed", "fault");
  } else {
    setStatus(`Following ${state.file}`, "live");
    setTimeout(() => loadWarnings(fresh).catch(lostTouch), PICTURES_FIRST_MS);
  }
  show();
}

function lostTouch() {
  asked = sheetsAsked = "";
  setStatus("The preview has stopped. Start it again to carry on.", "fault");
}

async function follow() {
  await refresh().catch(lostTouch);
  setTimeout(follow, asked ? ASK_EVERY_MS : 10 * ASK_EVERY_MS);
}

async function loadWarnings(about) {
  const answer = about === state && (await ask(`${about.proof.url}/warnings`));
  if (answer && about === state) {
    warnings = answer.problems;
    show();
  }
}

async function loadSheets(url) {
  if (url === sheetsAsked) return;
  sheetsAsked = url;
  const answer = await ask(`${url}/sheets`);
  if (answer && url === sheetsAsked) {
    sheets = answer.labels ? { ...answer, url } : { ...sheets, problems: answer.problems };
    show();
  }
}

function show() {
  if (!state) return;
  const { proof, broken } = state;
  const { show: view = "fronts", guides = "", piece: zoomed } = switches();
  const pieces = (proof?.pieces ?? []).map((piece, index) => ({ ...piece, index }));
  const shown = view === "sheets" ? [] : pieces.filter((piece) => view !== "backs" || piece.hasBack);
  const side = view === "backs" ? "back" : "front";
  const at = shown.findIndex((piece) => piece.id === zoomed);
  document.title = proof ? `${proof.title} · Punchboard` : "Punchboard";
  byId("title").textContent = proof?.title ?? state.file;
  byId("tally").textContent = proof ? tally(pieces) : "";
  if (view !== "sheets") [sheets, sheetsAsked] = [null, ""];
  showSwitches(view, guides);
  showProblems([...failures, ...state.problems, ...((view === "sheets" && sheets?.problems) || []), ...warnings]);
  byId("zoom").hidden = at < 0;
  byId("table").hidden = at >= 0;
  if (at >= 0) showZoom(shown, at, side, guides);
  else if (proof && view === "sheets") setChildren(byId("table"), sheetSections(guides));
  else if (proof) setChildren(byId("table"), kindSections(shown, side, guides));
  // What is on show after an error is out of date, and should not reach a printer.
  for (const id of ["pdf", "png", "svg"]) byId(id).disabled = broken;
  if (at < 0) pool.dropUnused();
}

function showSwitches(view, guides) {
  const { theme } = switches();
  const named = (names) => names.map((name) => [name, name]);
  const all = {
    show: [[["fronts", "Fronts"], ["backs", "Backs"], ["sheets", "Sheets"]], view],
    theme: [[["", state.ownTheme], ...named(state.themes)], state.themes.includes(theme) ? theme : ""],
    variant: [named(state.variants), state.variant],
    ink: [[["full", "Full"], ["low", "Low"]], state.ink],
    guides: [[["", "Off"], ["on", "On"]], guides],
  };
  for (const [name, [options, chosen]] of Object.entries(all)) {
    showSwitch(pool, name, options, chosen, (value) => choose({ [name]: value }));
  }
  byId("legend").hidden = !guides;
}

function pictureOf(piece, side, guides, format) {
  const room = guides ? 2 * state.proof.guideRoom : 0;
  const [width, height] = [piece.width + room, piece.height + room];
  const query = new URLSearchParams(guides ? { guides } : {});
  const perMm = PIXELS_PER_MM * size() * Math.max(1.5, devicePixelRatio);
  if (format === "png") query.set("pixels", Math.ceil(Math.max(width, height) * perMm));
  const url = `${state.proof.url}/pieces/${piece.index}-${side}.${format}?${query}`;
  return { url, width, height, label: `The ${side} of ${piece.id}` };
}

function kindSections(pieces, side, guides) {
  if (!pieces.length) return [element("p", "note", "None of these pieces has a back.")];
  return [...new Set(pieces.map((piece) => piece.kind))].map((kind) => {
    const ofKind = pieces.filter((piece) => piece.kind === kind);
    const cells = ofKind.map((piece) => {
      const cell = pool.take(`piece ${piece.id}`, () => emptyCell("button"));
      cell.onclick = () => choose({ piece: piece.id });
      return fillCell(cell, pictureOf(piece, side, guides, "png"), `${piece.id} ×${piece.count}`);
    });
    return section(pool, kind, tally(ofKind), cells);
  });
}

function sheetSections(guides) {
  loadSheets(state.proof.url).catch(lostTouch);
  if (!sheets?.labels) return [element("p", "note", sheets ? "There are no sheets to show." : "Laying out the sheets…")];
  const { labels, width, height } = sheets;
  const cells = labels.map((label, index) => {
    const url = `${sheets.url}/sheets/${index}.svg${guides ? "?guides=on" : ""}`;
    const picture = { url, width: width * SHEET_SHRINK, height: height * SHEET_SHRINK, label };
    return fillCell(pool.take(`sheet ${index}`, () => emptyCell("div")), picture, label);
  });
  return [section(pool, "Sheets", `${counted(labels.length, "page")} of ${state.proof.paper}`, cells)];
}

function showZoom(pieces, at, side, guides) {
  const piece = pieces[at];
  byId("zoom-id").textContent = piece.id;
  byId("zoom-facts").textContent = `${piece.kind} · ${piece.width} × ${piece.height} mm · ${counted(piece.count, "piece")}`;
  showPicture(byId("zoom-picture"), pictureOf(piece, side, guides, "svg"));
  byId("previous").onclick = () => choose({ piece: pieces.at(at - 1).id });
  byId("next").onclick = () => choose({ piece: pieces[(at + 1) % pieces.length].id });
  for (const format of ["png", "svg"]) {
    byId(format).onclick = () => download(byId(format), `files/${piece.index}-${side}.${format}`).catch(lostTouch);
  }
}

async function download(button, path) {
  button.disabled = true;
  const reply = await fetch(`${state.proof.url}/${path}`);
  if (reply.ok) {
    saveFile(decodeURIComponent(reply.headers.get("Content-Disposition").split("''")[1]), await reply.blob());
  }
  failures = reply.ok ? [] : (await reply.json()).problems;
  show();
}

byId("pdf").onclick = () => download(byId("pdf"), "sheets.pdf").catch(lostTouch);
byId("close").onclick = () => choose({ piece: "" });
byId("size").oninput = () => document.body.style.setProperty("--size", size());
byId("size").onchange = show;
addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
  const button = { Escape: "close", ArrowLeft: "previous", ArrowRight: "next" }[key];
  if (button && !byId("zoom").hidden && !altKey && !metaKey && target.type !== "range") byId(button).click();
});
addEventListener("hashchange", () => {
  show();
  refresh().catch(lostTouch);
});
follow();
