// Loads only the pictures in view, a few at a time, so that the news of a save never queues behind a whole deck.

const AT_ONCE = 2;

const inView = new Set();
const loading = new Set();
const wanted = new WeakMap();

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
  loadMore();
});

function loadMore() {
  for (const image of inView) {
    if (loading.size >= AT_ONCE) return;
    if (loading.has(image) || image.getAttribute("src") === wanted.get(image)) continue;
    loading.add(image);
    image.onload = image.onerror = () => {
      loading.delete(image);
      image.ariaBusy = image.getAttribute("src") !== wanted.get(image);
      loadMore();
    };
    image.src = wanted.get(image);
  }
}

// A picture is `width` by `height` mm, with `room` more on each side. `mask` cuts it out, and `overlay` lies on it.
/** @type {(face: Built, picture: Picture) => void} */
export function showPicture(face, { url, width, height, room = 0, label, tag = "", mask, overlay, pins = [] }) {
  const image = /** @type {Built<HTMLImageElement>} */ (face.firstChild);
  const layer = (/** @type {Picture["overlay"]} */ source) => (source ? `url("${source}")` : "none");
  const style = { width: width + 2 * room, height: height + 2 * room, room, mask: layer(mask), overlay: layer(overlay) };
  for (const [name, value] of Object.entries(style)) face.style.setProperty(`--${name}`, `${value}`);
  face.dataset.tag = tag;
  image.alt = label;
  face.lastChild.replaceChildren(...pins.map((pin) => pinOf(pin, room)));
  if (wanted.get(image) === url) return;
  wanted.set(image, url);
  image.ariaBusy = `${loading.has(image) || image.getAttribute("src") !== url}`;
  watcher.observe(image);
  queueMicrotask(loadMore);
}

/** @type {(pin: Pin, room: number) => HTMLElement} */
function pinOf({ at: [x, y], number, isDone }, room) {
  const pin = Object.assign(document.createElement("span"), { className: isDone ? "pin done" : "pin" });
  pin.dataset.number = `${number}`;
  pin.style.setProperty("--x", `${x + room}`);
  pin.style.setProperty("--y", `${y + room}`);
  return pin;
}

/** @type {(parent: Element) => void} */
export function forgetPictures(parent) {
  for (const image of parent.querySelectorAll("img")) {
    watcher.unobserve(image);
    inView.delete(image);
  }
}
