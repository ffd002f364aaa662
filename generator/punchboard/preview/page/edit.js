// Sends edits to the server one at a time, shows why one is refused, and offers undo and redo.

import { choose, redraw, switches } from "./address.js";
import { byId, element } from "./parts.js";
import { ask } from "./server.js";

/**
 * @typedef {{message: string, hint?: string, where?: string}} Reason
 * @typedef {{revision: string, canUndo: boolean, canRedo: boolean, copyCommand: string | null, problems: Reason[]}} Editing
 * @typedef {Editing & {result: any, theme: string | null, redrawn: [string, string][]}} Edited
 */

const QUIET_MS = 250; // the whole deck is drawn only after this pause, so that the edited card comes first
const MOST_REASONS = 3;

let revision = 0; // of the files that the page shows
let query = ""; // the page's theme, ink and sheet settings
let waiting = 0;
let quietFrom = 0;
let queue = /** @type {Promise<unknown>} */ (Promise.resolve());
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

/** Shows why nothing was changed. With no reasons, it clears the message. @param {Reason[]} reasons */
export function refuse(reasons, heading = "Nothing was changed.") {
  const lines = reasons.slice(0, MOST_REASONS).map(({ message, hint }) => element("p", "", message, element("small", "", hint ?? "")));
  const close = Object.assign(element("button", "", "Close"), { onclick: () => refuse([]) });
  byId("refusal").replaceChildren(...(lines.length ? [element("strong", "", heading), ...lines, close] : []));
  return null;
}

/** Call with each drawing of the whole deck, before it is shown. @param {string} drawn @param {string} choices */
export function caughtUp(drawn, choices) {
  if (Number(drawn) < revision) return;
  [revision, query, redrawn] = [Number(drawn), choices, new Map()];
  ask("editing").then((/** @type {Editing} */ editing) => {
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
