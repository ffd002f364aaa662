// One entry as large as the window allows, with its fields, a grid in mm and the pointer's place.

import { choose, switches } from "./address.js";
import { byId, element, problemCards, showFaces } from "./parts.js";

const KEYS = { Escape: "close", ArrowLeft: "previous", ArrowRight: "next", f: "flip", g: "grid" };

export function showZoom(entries, at) {
  const entry = entries[at];
  const pictures = entry.pictures(true);
  const sizes = (side) => pictures.map((picture) => picture[side] + 2 * (picture.room ?? 0));
  const stage = byId("stage");
  byId("zoom-id").textContent = entry.name;
  byId("zoom-facts").textContent = entry.facts;
  stage.style.setProperty("--across", sizes("width").reduce((sum, width) => sum + width));
  stage.style.setProperty("--down", Math.max(...sizes("height")));
  stage.classList.toggle("gridded", Boolean(switches.grid));
  showFaces(stage, pictures);
  stage.querySelector("img").id = "zoom-picture";
  byId("details").replaceChildren(...details(entry));
  byId("previous").onclick = () => choose({ piece: entries.at(at - 1).key });
  byId("next").onclick = () => choose({ piece: entries[(at + 1) % entries.length].key });
  byId("flip").disabled = !entry.flipped;
  byId("flip").onclick = () => choose(entry.flipped);
  byId("grid").ariaPressed = Boolean(switches.grid);
}

function details({ fields = [], changes = [], cause, warnings = [] }) {
  const changed = new Set(changes.map(([name]) => name));
  const row = (name, ...values) => [element("dt", "", name), element("dd", "", ...values)];
  return [
    ...(cause ? [element("p", "cause", cause)] : []),
    ...problemCards(warnings),
    element(
      "dl",
      "",
      ...changes.flatMap(([name, before, after]) => row(name, element("del", "", before), element("ins", "", after))),
      ...fields.filter(([name]) => !changed.has(name)).flatMap(([name, value]) => row(name, value)),
    ),
  ];
}

// In mm from the top left of the trim line, or null beside the pictures.
export function pointerPlace({ target, clientX, clientY }) {
  const face = target.closest(".face");
  if (!face) return null;
  const box = face.getBoundingClientRect();
  const [width, room] = ["--width", "--room"].map((name) => Number(face.style.getPropertyValue(name)));
  return [clientX - box.left, clientY - box.top].map((pixels) => ((pixels * width) / box.width - room).toFixed(1));
}

byId("stage").onpointermove = byId("stage").onpointerleave = (event) => {
  const place = pointerPlace(event);
  byId("pointer").textContent = place ? `x ${place[0]} mm, y ${place[1]} mm` : "";
};

byId("magnify").oninput = ({ target }) => {
  const stage = byId("stage");
  const across = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
  const down = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
  stage.style.setProperty("--magnify", 2 ** target.value);
  stage.scrollTo(across * stage.scrollWidth - stage.clientWidth / 2, down * stage.scrollHeight - stage.clientHeight / 2);
};

byId("close").onclick = () => choose({ piece: "" });
byId("grid").onclick = () => choose({ grid: switches.grid ? "" : "on" });

addEventListener("keydown", (event) => {
  const isTyping = event.key !== "Escape" && event.target.matches("input, select");
  if (!KEYS[event.key] || byId("zoom").hidden || isTyping || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  byId(KEYS[event.key]).click();
});
