// The form of sheet settings, and the number of sheets and the command that they give.

import { choose, switches } from "./address.js";
import { byId, copyText, element, showList } from "./parts.js";

const MAIN_SETTINGS = ["paper", "backs", "bleed", "cut"];

/** @type {(name: string) => string} */
const labelOf = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @type {(state?: State) => Record<string, string>} */
export const sheetSettings = (state) => Object.fromEntries((state?.form ?? []).map(({ name }) => [name, switches[name]]));

// A hint is worded for the command line. This names the page's settings instead, or says where an option goes.
/** @type {(problem: Problem, state: State) => Problem} */
export function forThePage(problem, { form }) {
  const hint = problem.hint.replace(/--([a-z][a-z-]+)/g, (flag, name) => {
    const setting = form.find((each) => each.name === name.replaceAll("-", "_"));
    return setting ? labelOf(setting.name) : flag;
  });
  return { ...problem, hint: /--[a-z]/.test(hint) ? `${hint} (an option goes in the command that starts the preview)` : hint };
}

/** @type {(state: State) => void} */
export function showPrinting(state) {
  const settings = sheetSettings(state);
  /** @type {(field: Built, setting: Setting) => void} */
  const fill = ({ firstChild: label, lastChild: reset }, { name, value, options }) => {
    const control = /** @type {Built<HTMLInputElement>} */ (label.lastChild);
    reset.hidden = !settings[name];
    control.ariaInvalid = `${state.faultySettings.includes(name)}`;
    const chosen = settings[name] || value;
    const all = options.some(([option]) => option === chosen) ? options : [...options, [chosen, chosen]];
    if (options.length) showList(control, all, ([option]) => option, ([option, label]) => new Option(label, option), () => {});
    if (options.length || control !== document.activeElement) control.value = chosen;
  };
  const isMain = (/** @type {Setting} */ { name }) => MAIN_SETTINGS.includes(name);
  showList(byId("main-settings"), state.form.filter(isMain), ({ name }) => name, field, fill);
  showList(byId("other-settings"), state.form.filter((each) => !isMain(each)), ({ name }) => name, field, fill);
  byId("command").hidden = !state.command;
  byId("command").firstChild.textContent = state.command;
  if (byId("other-settings").querySelector("[aria-invalid=true]")) byId("other-settings").closest("details")?.setAttribute("open", "");
}

/** @type {(setting: Setting) => Built} */
function field({ name, help, options }) {
  const control = Object.assign(element(options.length ? "select" : "input"), { name, title: help });
  control.onchange = () => choose({ [name]: control.value.trim() });
  const reset = Object.assign(element("button", "", "Reset"), { ariaLabel: `Reset ${labelOf(name)}`, onclick: () => choose({ [name]: "" }) });
  return element("div", "", element("label", "", element("span", "legend", labelOf(name)), control), reset);
}

// What "Download PDF" would give.
/** @type {(state: State, printout: Printout | null, view: string) => string} */
export function printSummary(state, printout, view) {
  if (!state.proof || !state.canPrint || printout?.problems) return "No PDF until the error is mended";
  if (!printout) return "Counting the sheets…";
  const backs = switches.backs || state.form.find(({ name }) => name === "backs")?.value;
  const hasBacks = state.proof.faultyBacks || state.proof.pieces.some((piece) => piece.hasBack);
  const isDeck = !["rules", "box"].includes(view);
  return [
    printout.summary + (isDeck && !hasBacks && (view === "backs" || backs !== "none") ? ": no piece has a back" : ""),
    view === "backs" && hasBacks && backs === "none" && "To print the backs too, set Backs",
    switches.guides === "on" && "The guides are not printed",
    state.hasCutFiles && "For the cutter's files, run the command",
  ].filter(Boolean).join(". ");
}

byId("copy").onclick = () => copyText(byId("copy"), byId("command").firstChild.textContent);
