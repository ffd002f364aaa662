// Loads only the pictures in view, a few at a time, so that the news of a save never queues behind a whole deck.

const AT_ONCE = 2;

const inView = new Set();
const loading = new Set();

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
  loadMore();
});

const isOutOfDate = (image) => image.getAttribute("src") !== image.dataset.wanted;

function loadMore() {
  for (const image of inView) {
    if (loading.size >= AT_ONCE) return;
    if (loading.has(image) || !isOutOfDate(image)) continue;
    loading.add(image);
    image.onload = image.onerror = () => {
      loading.delete(image);
      loadMore();
    };
    image.src = image.dataset.wanted;
  }
}

export function showPicture(image, { url, width, height, label }) {
  image.style.setProperty("--width", width);
  image.style.setProperty("--height", height);
  image.alt = label;
  image.dataset.wanted = url;
  watcher.observe(image);
  queueMicrotask(loadMore);
}
