// Sends edits to the server one at a time, shows why one is refused, and offers undo and redo.

import { choose, queryOf, redraw, switches } from "./address.js";
import { byId, counted, element } from "./parts.js";
import { ask } from "./server.js";

/**
 * @typedef {{message: string, hint?: string, layer?: string}} Reason
 * @typedef {{revision: string, canUndo: boolean, canRedo: boolean, copyCommand: string | null, problems: Reason[]}} Editing
 * @typedef {Editing & {result: any, theme: string | null, redrawn: [string, string][]}} Edited
 */

const QUIET_MS = 250; // the whole deck is drawn only after this pause, so that the edited card comes first
const MOST_REASONS = 2;

let revision = 0; // of the files that the page shows
let query = ""; // the page's theme, ink and sheet settings
let waiting = 0;
let quietFrom = 0;
let queue = /** @type {Promise<unknown>} */ (Promise.resolve());
let titles = new Map(); // of the pieces, by id
let lateRefusal = ""; // the revision whose refusal has been shown

/** The pieces that an edit has redrawn, until the whole deck catches up. @type {Map<string, string>} */
export let redrawn = new Map();

/** Add the ids of any pieces that are in view beside the open one, and edits redraw them at once too. @type {Set<string>} */
export const alsoShown = new Set();

/** Resolves once the edits that have been asked for are saved or refused. */
export const editsMade = () => queue;

export const isSaving = () => waiting > 0;
export const isEditing = () => isSaving() || performance.now() < quietFrom;

/**
 * Makes one edit, after those before it. Resolves to the server's answer, or to null if the edit was refused.
 * @param {string} name An action of edit_routes.py.
 * @param {object | (() => object)} details What the action needs. A function is called when the edit's turn comes.
 * @returns {Promise<Edited | null>}
 */
export function edit(name, details = {}) {
  waiting += 1;
  const shown = [switches.piece ?? "", ...alsoShown];
  const turn = queue
    .then(() => post(name, { shown, ...(typeof details === "function" ? details() : details), revision: String(revision) }))
    .catch(() => refuse([{ message: "the preview has stopped" }]))
    .finally(() => ([waiting, quietFrom] = [waiting - 1, performance.now() + QUIET_MS]));
  queue = turn;
  return turn;
}

/** @param {string} name @param {object} details */
async function post(name, details) {
  const reply = await fetch(`edits/${name}?${query}`, { method: "POST", body: JSON.stringify(details) });
  if (!reply.ok) return refuse([{ message: await reply.text() }]);
  const answer = /** @type {Edited} */ (await reply.json());
  showHistory(answer);
  if (answer.problems.length) return refuse(answer.problems);
  refuse([]);
  if (Number(answer.revision) > revision) [revision, redrawn] = [Number(answer.revision), new Map(answer.redrawn)];
  if (answer.theme) {
    query = String(new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(query)), theme: answer.theme }));
    choose({ theme: answer.theme });
  } else redraw();
  return answer;
}

/** A message starts with a piece's id, but the editor lists pieces by name. @param {string} message */
const named = (message) => message.replace(/^[\w-]+ "(.*?)":/, (start, id) => (titles.get(id) ? `${titles.get(id)}:` : start));

/** Shows why nothing was changed. With no reasons, it clears the message. @param {Reason[]} reasons */
export function refuse(reasons, heading = "Nothing was changed.") {
  const lines = reasons.slice(0, MOST_REASONS).map(({ message, hint, layer }) =>
    element("p", "", named(message), layer ? `, in the layer “${layer.slice(0, 40)}”` : "", element("small", "", hint ?? "")),
  );
  const close = Object.assign(element("button", "", "Close"), { onclick: () => refuse([]) });
  byId("refusal").replaceChildren(...(lines.length ? [element("strong", "", heading), ...lines, close] : []));
  return null;
}

/** Call with each drawing of the whole deck, before it is shown. @param {State} state @param {string} choices */
export function caughtUp({ revision: drawn, proof }, choices) {
  if (Number(drawn) < revision) return;
  [revision, query, redrawn] = [Number(drawn), choices, new Map()];
  titles = new Map(proof?.pieces.map(({ id, title }) => [id, title]));
  ask(`editing?${queryOf({ shown: proof?.name })}`).then((/** @type {Editing & {noCopies: Pair[]}} */ editing) => {
    showNoCopies(editing.noCopies);
    showHistory(editing);
    byId("built-in").hidden = !editing.copyCommand;
    byId("built-in").replaceChildren("This game is built in. To edit it, make a copy: ", element("code", "", editing.copyCommand ?? ""));
    if (editing.problems.length && lateRefusal !== editing.revision) refuse(editing.problems, "The edit broke something else, and was taken back. Redo makes it anyway.");
    lateRefusal = editing.revision;
  }, () => {});
}

/** @param {Editing} editing */
function showHistory({ canUndo, canRedo }) {
  byId("undo").toggleAttribute("disabled", !canUndo);
  byId("redo").toggleAttribute("disabled", !canRedo);
}

/** A card with no copies has no picture to click, so a list puts it back. @param {Pair[]} cards */
function showNoCopies(cards) {
  const first = new Option(`${counted(cards.length, "card")} with no copies`, "");
  byId("no-copies").replaceChildren(first, ...cards.map(([id, name]) => new Option(`Put back ${name}`, id)));
  byId("no-copies").hidden = !cards.length;
}

byId("no-copies").onchange = () => edit("put-back", { id: byId("no-copies").value });
for (const name of ["undo", "redo"]) byId(name).onclick = () => edit(name);
addEventListener("keydown", (event) => {
  const [key, field] = [event.key?.toLowerCase(), event.target];
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  // While a field holds typing that is not saved yet, the keys belong to the field.
  if (field instanceof HTMLElement && field.matches("[data-typed]")) return;
  event.preventDefault();
  edit(key === "y" || event.shiftKey ? "redo" : "undo");
});
for (const type of ["input", "change", "focusout"]) {
  addEventListener(type, ({ target }) => target instanceof HTMLElement && target.toggleAttribute("data-typed", type === "input"), true);
}
