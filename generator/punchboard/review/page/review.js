// The page that `review` writes, which holds all its own data and pictures.

import { onSwitch, queryOf, redraw, switches } from "./address.js";
import { showGallery } from "./gallery.js";
import { VERDICTS, newNote, notebook, notesOn, showStrays, sortedNotes, writeNote } from "./notes.js";
import { byId, copyText, factsOf, guideSwitch, named, saveFile, showProblems, showSwitches, tally } from "./parts.js";
import { printSizePng } from "./print-size.js";
import { openNotebook } from "./reviewer.js";
import { pointerPlace, zoomedSide } from "./zoom.js";

const PRINT_DPI = 300;

/** @type {Review} */
const review = JSON.parse(byId("review").textContent);
const themes = review.editions.map(({ theme }) => theme);
const designs = review.editions.flatMap((edition) => edition.designs);
const groups = [...new Set(designs.map(({ group }) => group))];
const VIEWS = [...(review.isComparison ? [["changes", "Changes"]] : []), ["fronts", "Fronts"], ["backs", "Backs"]];
/** @type {ReturnType<typeof entryOf>} */
let opened; // set whenever the zoom's buttons can be reached

/** @type {(name: string, values: string[]) => string} */
const chosen = (name, values) => (values.includes(switches[name]) ? switches[name] : values[0]);
/** @type {(names: string[]) => string[][]} */
const orAll = (names) => (names.length > 1 ? [["", "All"], ...named(names)] : []);
const hasGuides = () => (switches.guides ? switches.guides === "on" : review.guides);
/** @type {(design: ReviewedDesign) => string} */
const keyOf = ({ id, status }) => id + (status === "gone" ? " (gone)" : ""); // a row's number may be reused

/** @type {(design: ReviewedDesign, side: Side, guides?: boolean) => (Picture & {dpi: number})[]} */
function picturesOf(design, side, guides = hasGuides()) {
  const vision = chosen("vision", review.visions);
  return design.faces
    .filter((face) => face.side === side && face.vision === vision)
    .map(({ tag, picture, outline, size: [width, height] }) => ({
      url: review.pictures[picture][0] || byId(`picture-${picture}`).getAttribute("src") || "",
      dpi: review.pictures[picture][1],
      mask: review.outlines[outline][guides ? "bleed" : "trim"],
      overlay: guides && review.outlines[outline].guides,
      label: `The ${side} of ${design.id}${tag && `, ${tag}`}`,
      room: review.room,
      ...{ tag, width, height },
    }));
}

/** @type {(design: ReviewedDesign, side: Side) => Picture[]} */
function inEveryTheme(design, side) {
  return review.editions.flatMap(({ theme, designs }) => {
    const same = designs.find((each) => keyOf(each) === keyOf(design));
    return (same ? picturesOf(same, side).slice(-1) : []).map((picture) => ({ ...picture, tag: theme }));
  });
}

/** @type {(design: ReviewedDesign, edition: Edition, view: string, sorted: SortedNotes) => ReviewedDesign & Entry & {side: Side}} */
function entryOf(design, { theme, name }, view, sorted) {
  const side = view === "changes" ? (design.sides[0] ?? "front") : view === "backs" ? "back" : "front";
  const prefix = themes.length > 1 ? [theme] : [];
  return {
    ...design,
    key: [...prefix, keyOf(design)].join("/"),
    section: [...prefix, design.status ?? design.group].join(" · "),
    facts: [...prefix, design.status, factsOf(design)].filter(Boolean).join(" · "),
    notes: design.anchor && notesOn(sorted, design.id, name, design.anchor.look),
    hasBack: design.faces.some((face) => face.side === "back"), // before or after
    side,
    pictures: (side) => picturesOf(design, side),
    inEveryTheme: themes.length > 1 && ((side) => inEveryTheme(design, side)),
  };
}

function showReview() {
  const [theme, group] = [chosen("theme", ["", ...themes]), chosen("kind", ["", ...groups])];
  const view = chosen("show", VIEWS.map(([value]) => value));
  const editions = review.editions.filter((edition) => !theme || edition.theme === theme);
  const sorted = sortedNotes();
  const all = editions.flatMap((edition) => edition.designs.map((design) => entryOf(design, edition, view, sorted)));
  showSwitches([
    { name: "show", options: VIEWS, shown: view },
    { name: "theme", options: orAll(themes), shown: theme },
    { name: "kind", options: orAll(groups), shown: group },
    { name: "vision", options: named(review.visions), shown: chosen("vision", review.visions) },
    guideSwitch(hasGuides()),
  ]);
  showProblems(editions.flatMap(({ warnings }) => warnings));
  const ids = new Set(designs.filter(({ anchor }) => anchor).map(({ id }) => id));
  showStrays(sorted, ids, review.isComparison ? "pieces that are unchanged or gone" : "pieces that are gone");
  // An open piece stays open under another theme.
  const from = themes.length > 1 && themes.find((name) => switches.piece?.startsWith(`${name}/`));
  const piece = from ? switches.piece.slice(from.length + 1) : switches.piece;
  const zoomed = showGallery(all, {
    summary: tally,
    empty: view === "backs" ? "None of these pieces has a back." : "Nothing to show.",
    isListed: (entry) => (!group || entry.group === group) && entry.pictures(entry.side, false).length,
    wanted: themes.length > 1 && piece ? `${theme || from || themes[0]}/${piece}` : piece,
  });
  if (!zoomed) return;
  opened = zoomed;
  showTools();
}

const ownVerdict = () => notebook.all.find((note) => note.isOwn && note.verdict && note.on === opened.id && note.edition === opened.notes?.edition);
const latestPicture = (guides = hasGuides()) => picturesOf(opened, zoomedSide(opened), guides).slice(-1)[0];

function showTools() {
  const { dpi } = latestPicture();
  byId("judging").hidden = !opened.anchor;
  for (const verdict in VERDICTS) byId(verdict).ariaPressed = `${Boolean(opened.anchor) && ownVerdict()?.verdict === verdict}`;
  byId("resolution").textContent = `At print size, ${dpi} dpi.${dpi < PRINT_DPI ? ` That is below the ${PRINT_DPI} dpi of print, so ask for an export to judge fine detail.` : ""}`;
  byId("link").href = `#${queryOf({ piece: opened.key, side: zoomedSide(opened) === "back" && "back" })}`;
  byId("link").textContent = "Copy a link to this piece";
}

/** @type {(values: Partial<Note>) => Note} */
function noteOnOpened(values) {
  const { id, title, anchor, notes } = opened;
  return newNote({ piece: id, on: id, title: title.slice(0, 100), edition: notes?.edition, ...anchor, ...values });
}

for (const verdict in VERDICTS) {
  byId(verdict).onclick = () => {
    const own = ownVerdict() ?? noteOnOpened({});
    notebook.keep({ ...own, verdict: own.verdict === verdict ? "undecided" : verdict });
    redraw();
  };
}
byId("comment").onclick = () => writeNote(noteOnOpened({ comment: "", side: zoomedSide(opened) }));
byId("stage").onclick = (event) => {
  const at = pointerPlace(event)?.map(Number);
  if (at && opened.anchor && !switches.across) writeNote(noteOnOpened({ comment: "", side: zoomedSide(opened), at }));
};
for (const guides of [false, true]) {
  byId(guides ? "save-guides" : "save-picture").onclick = async () => {
    const name = [opened.key, zoomedSide(opened) === "back" && "back", guides && "guides"];
    saveFile(await printSizePng(latestPicture(guides), guides ? review.bleed : 0), name, "png");
  };
}
byId("link").onclick = (event) => {
  event.preventDefault();
  // A link to a file on disk leaves out its folders, which are private and no use to anyone else.
  const { href, protocol, pathname, hash } = byId("link");
  copyText(byId("link"), protocol.startsWith("http") ? href : pathname.split("/").pop() + hash);
};

const leastDpi = review.pictures.reduce((least, [, dpi]) => Math.min(least, dpi), PRINT_DPI);
byId("title").textContent = review.title;
byId("tally").textContent = review.facts + (leastDpi < PRINT_DPI ? ` · pictures reduced to as little as ${leastDpi} dpi` : "");
byId("credit").textContent = review.credit;
document.body.classList.add("live");
openNotebook(review);
onSwitch(showReview);
showReview();
