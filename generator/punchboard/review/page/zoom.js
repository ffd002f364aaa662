// One entry as large as the window allows, with its fields, a grid in mm and the pointer's place.

import { choose, switches } from "./address.js";
import { pinsOn, showNotes } from "./notes.js";
import { byId, counted, element, problemCards, showFaces } from "./parts.js";

/** @type {Record<string, string>} */
const KEYS = { escape: "close", arrowleft: "previous", arrowright: "next", f: "flip", g: "grid" };
const NARROW = matchMedia("(max-width: 700px)"); // as in the style

/** @type {(entry: Entry) => Side} */
export const zoomedSide = (entry) => (entry.hasBack && (switches.side || entry.side) === "back" ? "back" : "front");

/** @type {(entries: Entry[], at: number) => void} */
export function showZoom(entries, at) {
  const entry = entries[at];
  const side = zoomedSide(entry);
  const isAcross = Boolean(switches.across && entry.inEveryTheme);
  const pictures = isAcross && entry.inEveryTheme ? entry.inEveryTheme(side) : entry.pictures(side, true);
  const canWipe = !isAcross && pictures[0]?.tag === "before" && pictures.length === 2;
  const isWiped = canWipe && (switches.slider ? switches.slider === "on" : NARROW.matches);
  if (!isAcross) pictures[pictures.length - 1].pins = pinsOn(entry.notes?.threads ?? [], side);
  showStage(pictures, isWiped);
  if (byId("zoom").dataset.key !== entry.key) byId("zoom").scrollTop = byId("about").scrollTop = 0;
  byId("zoom").dataset.key = entry.key;
  byId("zoom-id").textContent = entry.title || entry.id;
  byId("zoom-facts").textContent = entry.facts;
  byId("details").replaceChildren(...details(entry));
  showNotes(entry.notes ?? {});
  byId("alert").hidden = !entry.warnings?.length;
  byId("alert").textContent = counted(entry.warnings?.length ?? 0, "warning");
  byId("previous").onclick = () => choose({ piece: entries[(at || entries.length) - 1].key });
  byId("next").onclick = () => choose({ piece: entries[(at + 1) % entries.length].key });
  byId("wiping").hidden = !isWiped;
  showToggle("flip", entry.hasBack, side === "back", { side: side === "back" ? "front" : "back" });
  showToggle("slider", canWipe, isWiped, { slider: isWiped ? "off" : "on" });
  showToggle("across", entry.inEveryTheme, isAcross, { across: isAcross ? "" : "on" });
  showToggle("grid", true, switches.grid, { grid: switches.grid ? "" : "on" });
}

/** @type {(id: string, isOffered: unknown, isOn: unknown, changes: Record<string, string>) => void} */
function showToggle(id, isOffered, isOn, changes) {
  Object.assign(byId(id), { hidden: !isOffered, disabled: !isOffered, ariaPressed: Boolean(isOn), onclick: () => choose(changes) });
}

// The pictures stand in as many columns as make them largest, or one over the other for the slider.
/** @type {(pictures: Picture[], isWiped: boolean) => void} */
function showStage(pictures, isWiped) {
  const stage = byId("stage");
  const [width, height] = /** @type {const} */ (["width", "height"]).map((side) => Math.max(...pictures.map((each) => each[side] + 2 * (each.room ?? 0))));
  const sum = pictures.reduce((sum, each) => sum + each.width + 2 * (each.room ?? 0), 0);
  const count = isWiped ? 1 : pictures.length;
  const scale = (/** @type {number} */ columns) => Math.min(stage.clientWidth / (columns === count ? sum : columns * width), stage.clientHeight / Math.ceil(count / columns) / height);
  const columns = Array.from({ length: count }, (_, at) => count - at).reduce((best, each) => (scale(each) > scale(best) ? each : best));
  const style = { columns, rows: Math.ceil(count / columns), across: columns === count && !isWiped ? sum / count : width, down: height, tags: pictures[0].tag && !isWiped ? 1 : 0 };
  for (const [name, value] of Object.entries(style)) stage.style.setProperty(`--${name}`, `${value}`);
  stage.classList.toggle("gridded", Boolean(switches.grid));
  stage.classList.toggle("wiped", isWiped);
  showFaces(stage, isWiped ? pictures.map((picture) => ({ ...picture, tag: "" })) : pictures);
  stage.firstChild.firstChild.id = "zoom-picture";
}

/** @type {(entry: Entry) => HTMLElement[]} */
function details({ fields = [], changes = [], marked = [], cause, warnings = [] }) {
  const changed = new Set(changes.map(([name]) => name));
  /** @type {(name: string, ...values: (Node | string)[]) => HTMLElement[]} */
  const row = (name, ...values) => [element("dt", "", name), element("dd", "", ...values)];
  return [
    ...(cause ? [element("p", "cause", cause)] : []),
    ...problemCards(warnings),
    element(
      "dl",
      "",
      ...changes.flatMap(([name], at) => row(name, ...marked[at].map(([tag, text]) => element(tag, "", text)))),
      ...fields.filter(([name]) => !changed.has(name)).flatMap(([name, value]) => row(name, value)),
    ),
  ];
}

// In mm from the top left of the trim line, or null beside the pictures and on a folded one.
/** @type {(event: MouseEvent) => string[] | null} */
export function pointerPlace({ target, clientX, clientY }) {
  const face = target instanceof Element && target.closest(".face:not([data-tag=folded])");
  if (!(face instanceof HTMLElement)) return null;
  const box = face.getBoundingClientRect();
  const [width, room] = ["--width", "--room"].map((name) => Number(face.style.getPropertyValue(name)));
  return [clientX - box.left, clientY - box.top].map((pixels) => ((pixels * width) / box.width - room).toFixed(1));
}

byId("stage").onpointermove = byId("stage").onpointerleave = (event) => {
  const place = pointerPlace(event);
  byId("pointer").textContent = place ? `x ${place[0]} mm, y ${place[1]} mm` : "";
};

byId("magnify").oninput = () => {
  const stage = byId("stage");
  const across = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
  const down = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
  stage.style.setProperty("--magnify", `${2 ** byId("magnify").valueAsNumber}`);
  stage.scrollTo(across * stage.scrollWidth - stage.clientWidth / 2, down * stage.scrollHeight - stage.clientHeight / 2);
};

byId("close").onclick = () => choose({ piece: "" });
byId("wipe").oninput = () => byId("stage").style.setProperty("--wipe", `${100 - byId("wipe").valueAsNumber}%`);
byId("alert").onclick = () => byId("details").scrollIntoView({ block: "nearest" });

addEventListener("keydown", (event) => {
  const { key, altKey, metaKey, ctrlKey } = event;
  const target = /** @type {Element} */ (event.target);
  const button = KEYS[key?.toLowerCase()];
  const isTyping = target.matches("textarea") || (button !== "close" && target.matches("input:not([type=range]), select"));
  if (!button || byId("zoom").hidden || isTyping || altKey || metaKey || ctrlKey) return;
  if (target.id === "wipe" && key.startsWith("Arrow")) return; // they move the slider
  event.preventDefault();
  byId(button).click();
});
