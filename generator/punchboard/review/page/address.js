// The switches live in the address, so that they outlast a reload and make a link. Only the zoom is a step in history.

const read = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export let switches = read();
let changed = () => {};

/** @type {(values: Query) => string} */
export const queryOf = (values) => String(new URLSearchParams(Object.entries(values).flatMap(([name, value]) => (value ? [[name, `${value}`]] : []))));

/** @type {(listener: () => void) => void} */
export function onSwitch(listener) {
  changed = listener;
}

export const redraw = () => changed();

/** @type {(changes: Record<string, string>) => void} */
export function choose(changes) {
  const opensZoom = changes.piece && !switches.piece && history.state !== "zoom";
  const left = switches;
  switches = { ...switches, ...("piece" in changes && { side: "" }), ...changes }; // a flip is of one piece
  changed();
  if (opensZoom) {
    history.replaceState("table", "", `#${queryOf(left)}`);
    history.pushState("zoom", "", `#${queryOf(switches)}`);
  } else {
    history.replaceState(history.state, "", `#${queryOf(switches)}`);
  }
}

addEventListener("popstate", ({ state }) => {
  if (state === "table") return choose({ piece: "" }); // and keep what was switched in the zoom
  switches = read();
  changed();
});
