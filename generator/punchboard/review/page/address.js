// The switches live in the address, so that they outlast a reload and make a link. Only the zoom is a step in history.

const read = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export let switches = read();
let changed = () => {};

export const addressOf = (values) => `#${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`;

export function onSwitch(listener) {
  changed = listener;
}

export const redraw = () => changed();

export function choose(changes) {
  const opensZoom = changes.piece && !switches.piece && history.state !== "zoom";
  const left = switches;
  switches = { ...switches, ...("piece" in changes && { side: "" }), ...changes }; // a flip is of one piece
  changed();
  if (opensZoom) {
    history.replaceState("table", "", addressOf(left));
    history.pushState("zoom", "", addressOf(switches));
  } else {
    history.replaceState(history.state, "", addressOf(switches));
  }
}

addEventListener("popstate", ({ state }) => {
  if (state === "table") return choose({ piece: "" }); // and keep what was switched in the zoom
  switches = read();
  changed();
});
