// The reviewer's own notes: kept in the browser, and sent back as a file or as text.

import { redraw } from "./address.js";
import { VERDICTS, notebook } from "./notes.js";
import { byId, copyText, counted, saveFile } from "./parts.js";

// In the order of a file of notes.
const WRITTEN = ["piece", "title", "edition", "verdict", "comment", "done", "side", "at", "date", "answers", "id", "look", "deck", "template", "fields"];

/** @type {{name: string, notes: Note[]}} */
let kept = { name: "", notes: [] };
let isStored = true;

// A string in JSON is one in YAML too, once what YAML forbids or takes for a line break is escaped.
/** @type {(value: unknown) => string} */
const yamlOf = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === "string" ? each.replace(/\p{Cs}/gu, "\ufffd") : each))
    .replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @type {(review: Review) => string} */
function fileOf(review) {
  const lines = (/** @type {Record<string, any>} */ note) => WRITTEN.filter((key) => (note[key] ?? "") !== "").map((key) => `${key}: ${yamlOf(note[key])}`);
  return [
    "# Notes from a Punchboard review. Put this file in the folder \"notes\" beside the game's file.",
    `format: 1\ngame: ${yamlOf(review.file)}\nfrom: ${yamlOf(kept.name)}\nnotes:`,
    ...kept.notes.map((note) => `  - ${lines(note).join("\n    ")}\n`),
  ].join("\n");
}

/** @type {(review: Review) => string} */
function textOf(review) {
  const known = new Map(notebook.all.map((note) => [note.id, note]));
  const line = (/** @type {Note} */ note) => {
    const asked = known.get(note.answers ?? "");
    const { title, piece, on, edition } = asked ?? note;
    const name = [title, on ?? piece, review.editions.length > 1 && edition].filter(Boolean).join(", ");
    const spot = note.at ? ` (${note.side}, ${note.at[0]} mm across and ${note.at[1]} mm down)` : "";
    const said = note.verdict ? (VERDICTS[note.verdict] ?? "Undecided") : (note.comment ?? (note.done ? "Done" : "Reopened"));
    return `${name}${spot}${asked ? `, in answer to “${asked.comment}”` : ""}: ${said}`;
  };
  return [`Notes on ${review.title}${kept.name && `, from ${kept.name}`}`, ...kept.notes.map(line)].join("\n\n");
}

function showProgress() {
  const count = kept.notes.length;
  byId("progress").textContent = !count
    ? "Comment on any piece, or approve it."
    : `${counted(count, "note")}. ${isStored ? "Save them, and send the file back." : "This browser cannot keep them, so save them before you leave."}`;
  byId("save-notes").disabled = byId("copy-notes").disabled = !count;
}

/** @type {(review: Review) => void} */
export function openNotebook(review) {
  const key = `punchboard ${review.stamp}`;
  // It reads before it writes, since the review may be open in another tab too.
  const update = (/** @type {() => void} */ change) => {
    try {
      if (isStored) kept = JSON.parse(localStorage.getItem(key) ?? "null") ?? kept;
    } catch {
      isStored = false;
    }
    change();
    try {
      localStorage.setItem(key, JSON.stringify(kept));
    } catch {
      isStored = false;
    }
    notebook.all = [...review.received, ...kept.notes.map((note) => ({ ...note, by: kept.name }))];
    showProgress();
  };
  notebook.drop = ({ id }) => update(() => (kept.notes = kept.notes.filter((each) => each.id !== id)));
  notebook.keep = (note) =>
    update(() => {
      const at = kept.notes.findIndex(({ id }) => id === note.id);
      kept.notes[at < 0 ? kept.notes.length : at] = { ...note, date: new Date().toISOString() };
    });
  Object.assign(notebook, { keepsDrafts: true, longest: review.longestNote });
  update(() => {});
  byId("reviewer").value = kept.name;
  byId("reviewer").oninput = () => {
    update(() => (kept.name = byId("reviewer").value.trim()));
    redraw();
  };
  byId("copy-notes").onclick = () => copyText(byId("copy-notes"), textOf(review));
  byId("save-notes").onclick = () => {
    update(() => {});
    const day = new Date().toISOString().slice(0, 10);
    saveFile(new Blob([fileOf(review)], { type: "application/yaml" }), [review.title, "notes", kept.name, day], "yaml");
  };
}
