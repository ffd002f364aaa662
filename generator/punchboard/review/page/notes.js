// Comments, their answers and ticks, and verdicts. Each is a note, as in a file of notes, and `on` is its piece's id.

import { redraw } from "./address.js";
import { byId, counted, element, grouped, showList } from "./parts.js";

// The page sets these. `all` are the notes, oldest first, and those that are `isOwn` can be edited. `keep` and `drop`
// take a note that was made or changed here. `draft` is the one being typed, which is kept at each key if `keepsDrafts`.
/** @type {Notebook} */
export const notebook = { all: [], keep() {}, drop() {}, keepsDrafts: false, longest: 0, draft: null };

/** @type {Record<string, string>} */
export const VERDICTS = { approved: "Approved", "needs-work": "Needs work" };

/** @type {(values: Partial<Note>) => Note} */
export const newNote = (values) => ({
  ...values,
  id: crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), ""),
  date: new Date().toISOString(),
  isOwn: true,
});

/** @type {(note: Note) => void} */
export function writeNote(note) {
  notebook.draft = note;
  redraw();
  /** @type {HTMLElement | null} */ (document.querySelector(".threads textarea"))?.focus();
}

// Returns the threads and the verdicts by their piece's id. An answer whose comment is missing stands by itself.
export function sortedNotes() {
  const notes = new Map(notebook.all.concat(notebook.draft ?? []).map((note) => [note.id, note]));
  const isAnswer = (/** @type {Note} */ { answers = "" }) => notes.has(answers) && !notes.get(answers)?.answers;
  const answers = grouped([...notes.values()].filter(isAnswer), (note) => note.answers);
  const threads = [...notes.values()]
    .filter((note) => !isAnswer(note) && (note.comment || note === notebook.draft))
    .map((note) => {
      const all = [note, ...(answers.get(note.id) ?? [])];
      const said = all.filter((each) => each.comment || each === notebook.draft);
      return { note, said, isDone: all.findLast(({ done }) => typeof done === "boolean")?.done ?? false };
    });
  const verdicts = [...notes.values()].filter(({ verdict }) => verdict);
  return { threads: grouped(threads, ({ note }) => note.on ?? null), verdicts: grouped(verdicts, ({ on }) => on) };
}

// Each reviewer's last verdict on a piece in one edition. It has lapsed if the piece has another `look` now.
/** @type {(sorted: SortedNotes, id: string, edition: string, look?: string) => NotesOn} */
export function notesOn(sorted, id, edition, look) {
  const given = (sorted.verdicts.get(id) ?? []).filter((note) => look && (!note.edition || note.edition === edition));
  const latest = [...new Map(given.map((note) => [note.by, note])).values()].filter(({ verdict = "" }) => VERDICTS[verdict]);
  const verdicts = latest.map((note) => ({ ...note, hasLapsed: note.look !== look }));
  const standing = ["needs-work", "approved"].find((one) => verdicts.some((each) => each.verdict === one && !each.hasLapsed));
  const threads = (sorted.threads.get(id) ?? []).map((thread, at) => ({ ...thread, number: at + 1 }));
  return { threads, verdicts, standing, edition, open: threads.filter(({ note, isDone }) => note.comment && !isDone).length };
}

/** @type {(notes: Partial<NotesOn>) => void} */
export function showNotes({ threads = [], verdicts = [], edition }) {
  const lines = verdicts.map(({ by, verdict = "", hasLapsed }) => {
    const text = `${VERDICTS[verdict]} · ${by || "you"}`;
    return element("p", `badge ${hasLapsed ? "lapsed" : verdict}`, hasLapsed ? `${text} · changed since` : text);
  });
  byId("verdicts").replaceChildren(...lines);
  showThreads(byId("threads"), threads, ({ side, edition: own }) => [side === "back" && "on the back", own !== edition && own]);
}

// Comments on pieces that the page does not have, such as deleted ones.
/** @type {(sorted: SortedNotes, ids: Set<Note["on"]>, heading: string) => void} */
export function showStrays(sorted, ids, heading) {
  const threads = [...sorted.threads].flatMap(([id, threads]) => (ids.has(id) ? [] : threads));
  byId("strays").hidden = !threads.length;
  byId("strays").firstChild.textContent = `${counted(threads.length, "comment")} on ${heading}`;
  showThreads(byId("strays").lastChild, threads, ({ title, piece, on }) => [title, on ?? piece]);
}

/** @type {(threads: Thread[], side: Side) => Pin[]} */
export const pinsOn = (threads, side) =>
  threads.flatMap(({ note, number, isDone }) => (note.at && note.side === side ? [{ at: note.at, number, isDone }] : []));

/** @type {(label: string, onclick: () => void) => HTMLElement} */
const action = (label, onclick) => Object.assign(element("button", "", label), { onclick });

/** @type {(parent: Element, threads: Thread[], placeOf: (note: Note) => unknown[]) => void} */
function showThreads(parent, threads, placeOf) {
  const make = () => element("article", "thread", element("div"), element("p", "actions"));
  showList(parent, threads, ({ note }) => note.id, make, (article, { note, said, isDone, number }) => {
    article.classList.toggle("done", isDone);
    article.dataset.number = `${number ?? ""}`;
    const keyOf = (/** @type {Note} */ each) => `${each.id} ${each === notebook.draft}`;
    showList(article.firstChild, said, keyOf, (each) => (each === notebook.draft ? editor(each) : element("div")), (made, each) => {
      if (each === notebook.draft) return;
      const heading = [each.by || "You", ...(each === note ? placeOf(note) : [])].filter(Boolean).join(" · ");
      const own = each.isOwn ? [action("Edit", () => writeNote(each))] : [];
      made.replaceChildren(element("small", "", heading), ...own, element("p", "said", each.comment ?? ""));
    });
    article.lastChild.hidden = Boolean(note.isOwn || note.answers) || said.some((each) => each === notebook.draft);
    article.lastChild.replaceChildren(
      action("Answer", () => writeNote(newNote({ answers: note.id, title: note.title, comment: "" }))),
      action(isDone ? "Reopen" : "Tick off", () => finish(newNote({ answers: note.id, title: note.title, done: !isDone }), notebook.keep)),
    );
  });
}

// A draft that could not be kept stays in its box.
/** @type {(note: Note, change: NoteChange) => Promise<void>} */
async function finish(note, change) {
  if ((await change(note)) !== false && notebook.draft === note) notebook.draft = null;
  redraw();
}

/** @type {(note: Note) => HTMLElement} */
function editor(note) {
  const box = Object.assign(element("textarea"), { value: note.comment, maxLength: notebook.longest, rows: 3 });
  box.ariaLabel = box.placeholder = note.answers ? "Your answer" : "Your comment";
  const change = () => (note.comment?.trim() ? notebook.keep : notebook.drop);
  box.oninput = () => {
    note.comment = box.value;
    if (notebook.keepsDrafts) change()(note);
  };
  box.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) finish(note, change());
  };
  const buttons = [action("Done", () => finish(note, change())), action("Delete", () => finish(note, notebook.drop))];
  return element("div", "", box, element("p", "actions", ...buttons));
}
