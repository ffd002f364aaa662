// Sends a change to the layers, after asking the user if it would change something shared.

import { edit, redrawn } from "./edit.js";
import { byId } from "./parts.js";
import { listLayers, opened, say, select } from "./selection.js";

/** @type {string[]} */
const agreed = []; // the warnings that the user has said yes to, which are not put again
let isRearranging = false; // while it is, the keys of the rows on show are out of date

function confirmed(/** @type {string} */ warning) {
  const dialog = byId("editor-shared");
  dialog.children[1].textContent = warning;
  for (const button of dialog.querySelectorAll("button")) button.onclick = () => dialog.close(button.value);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue && agreed.push(warning))));
}

// Resolves once the page has the layers as they are after the change, or after its refusal, to whether it was made.
export async function change(/** @type {{do?: string} & Record<string, unknown>} */ details, action = "layers") {
  if (isRearranging) return void say("The last change is still being saved. Try that again in a moment.");
  const { piece, side, address } = opened;
  const send = () => edit(action, () => ({ ...details, side, agreed, address: redrawn.get(piece.id) ?? address }));
  isRearranging = details.do !== "set" && details.do !== "drag";
  try {
    let answer = await send();
    if (answer?.result.shared) answer = (await confirmed(answer.result.shared)) ? await send() : null;
    await listLayers();
    select(answer?.result.select);
    return Boolean(answer);
  } finally {
    if (details.do !== "set" && details.do !== "drag") isRearranging = false;
  }
}
