// A labelled field that saves what is typed in it. Text that is refused stays in it, marked, and Enter tries it again.

import { isSaving } from "./edit.js";
import { element } from "./parts.js";

/** Refused text outlasts its field, since the user may have gone on to another card. @type {Map<string, {value: string, was: string}>} */
const refused = new Map();

/** @type {(key: string, className: string, label: string, make: (label: string, pick: (value: string) => void) => Field, save: (value: string, was: string) => Promise<unknown>) => Field} */
export function savedLine(key, className, label, make, save) {
  let [saved, waiting] = ["", 0];
  const pick = async (/** @type {string} */ value) => {
    const was = saved;
    [saved, waiting] = [value, waiting + 1];
    const isRefused = value !== was && !(await save(value, was));
    [saved, waiting] = [isRefused ? was : saved, waiting - 1];
    if (isRefused) refused.set(key, { value, was });
    else refused.delete(key);
    made.classList.toggle("refused", isRefused);
  };
  const show = (/** @type {Typed} */ value) => {
    if (waiting || made.querySelector("[data-typed]")) return;
    saved = `${value}`;
    if (refused.get(key)?.was !== saved) refused.delete(key);
    made.classList.toggle("refused", refused.has(key));
    field.show(refused.get(key)?.value ?? saved);
  };
  const field = make(label, pick);
  const made = element("div", className, element("span", "", label), field, element("small"));
  made.addEventListener("keydown", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (!refused.has(key) || !input.matches("input, textarea")) return;
    if (event.key === "Enter" && !event.shiftKey && !input.matches("[data-typed]")) pick(input.value.trim());
    if (event.key !== "Escape") return;
    refused.delete(key);
    input.value = saved;
    input.blur();
    show(saved);
  }, true);
  return Object.assign(made, { show });
}

addEventListener("beforeunload", (event) => {
  if (isSaving() || document.querySelector("#editor-panels :is([data-typed]:not([type=search]), .refused)")) event.preventDefault();
});
