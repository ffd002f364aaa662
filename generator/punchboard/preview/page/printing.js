// The form of sheet settings, and the number of sheets and the command that they give.

import { choose, switches } from "./address.js";
import { byId, element, showList } from "./parts.js";

const MAIN_SETTINGS = ["paper", "backs", "bleed", "cut"];

const hasBacks = (proof) => proof.faultyBacks || proof.pieces.some((piece) => piece.hasBack);

// The settings chosen on the page. While the backs are shown, they are printed too unless Backs says otherwise.
export function sheetSettings(state) {
  const form = state?.form ?? [];
  const settings = Object.fromEntries(form.map(({ name }) => [name, switches[name]]));
  const printsNoBacks = form.some(({ name, value }) => name === "backs" && value === "none");
  if (switches.show === "backs" && printsNoBacks && state.proof && hasBacks(state.proof)) settings.backs ||= "long-edge";
  return settings;
}

export function showPrinting(state, sheets) {
  const settings = sheetSettings(state);
  const fill = ({ lastChild: control }, { name, value, options }) => {
    const chosen = settings[name] || value;
    const all = options.some(([option]) => option === chosen) ? options : [...options, [chosen, chosen]];
    if (options.length) showList(control, all, ([option]) => option, ([option, label]) => new Option(label, option), () => {});
    if (options.length || control !== document.activeElement) control.value = chosen;
  };
  const isMain = ({ name }) => MAIN_SETTINGS.includes(name);
  showList(byId("main-settings"), state.form.filter(isMain), ({ name }) => name, field, fill);
  showList(byId("other-settings"), state.form.filter((each) => !isMain(each)), ({ name }) => name, field, fill);
  byId("command").hidden = !state.command;
  byId("command").firstChild.textContent = state.command;
  byId("summary").textContent = summary(state, sheets, settings);
}

function field({ name, help, options }) {
  const control = Object.assign(element(options.length ? "select" : "input"), { name, title: help });
  control.onchange = () => choose({ [name]: control.value.trim() });
  return element("label", "", element("span", "legend", name.replaceAll("_", " ")), control);
}

function summary(state, sheets, settings) {
  if (!state.canPrint || sheets?.problems) return "No sheets until the error is mended";
  if (!sheets) return "Counting the sheets…";
  const wantsBacks = switches.show === "backs" || (settings.backs && settings.backs !== "none");
  const lack = wantsBacks && !hasBacks(state.proof) ? ": no piece has a back" : "";
  return sheets.summary + lack + (state.hasCutFiles ? ". For the cutter's files, run the command." : "");
}

byId("copy").onclick = async ({ target }) => {
  await navigator.clipboard.writeText(byId("command").firstChild.textContent);
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = "Copy"), 1500);
};
