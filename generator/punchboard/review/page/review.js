// The page that `review` writes, which holds all its own data and pictures.

import { addressOf, onSwitch, switches } from "./address.js";
import { showGallery } from "./gallery.js";
import { byId, factsOf, guideSwitch, named, showProblems, showSwitches, tally } from "./parts.js";

const review = JSON.parse(byId("review").textContent);
const themes = review.editions.map(({ theme }) => theme);
const kinds = [...new Set(review.editions.flatMap(({ designs }) => designs.map(({ kind }) => kind)))];
const VIEWS = [...(review.isComparison ? [["changes", "Changes"]] : []), ["fronts", "Fronts"], ["backs", "Backs"]];

const chosen = (name, values) => (values.includes(switches[name]) ? switches[name] : values[0]);
const orAll = (names) => (names.length > 1 ? [["", "All"], ...named(names)] : []);

function entryOf(design, theme, { view, vision, guides }) {
  const sides = { fronts: ["front"], backs: ["back"] }[view] ?? (design.sides.length ? design.sides : ["front"]);
  const faces = sides.flatMap((side) => design.faces.filter((face) => face.side === side && face.vision === vision));
  const isFront = sides.includes("front");
  const prefix = themes.length > 1 ? [theme] : [];
  const pictureOf = ({ tag, side, picture, outline, size: [width, height] }) => ({
    url: review.pictures[picture],
    mask: review.outlines[outline][guides ? "bleed" : "trim"],
    overlay: guides && review.outlines[outline].guides,
    label: `The ${side} of ${design.id}${tag && `, ${tag}`}`,
    room: review.room,
    ...{ tag, width, height },
  });
  return faces.length && {
    ...design,
    key: [...prefix, design.id].join("/") + (design.status === "gone" ? " (gone)" : ""), // a row's number may be reused
    section: [...prefix, design.status ?? design.kind].join(" · "),
    name: design.id,
    caption: `${design.id} ×${design.count}`,
    facts: [...prefix, design.status, factsOf(design)].filter(Boolean).join(" · "),
    flipped: (design.hasBack || !isFront) && { show: isFront ? "backs" : "fronts" },
    pictures: () => faces.map(pictureOf),
  };
}

function showReview() {
  const [theme, kind] = [chosen("theme", ["", ...themes]), chosen("kind", ["", ...kinds])];
  const view = chosen("show", VIEWS.map(([value]) => value));
  const vision = chosen("vision", review.visions);
  const guides = switches.guides ? switches.guides === "on" : review.guides;
  const editions = review.editions.filter((edition) => !theme || edition.theme === theme);
  const entries = editions.flatMap((edition) =>
    edition.designs
      .filter((design) => !kind || design.kind === kind)
      .map((design) => entryOf(design, edition.theme, { view, vision, guides }))
      .filter(Boolean),
  );
  showSwitches([
    { name: "show", options: VIEWS, shown: view },
    { name: "theme", options: orAll(themes), shown: theme },
    { name: "kind", options: orAll(kinds), shown: kind },
    { name: "vision", options: named(review.visions), shown: vision },
    guideSwitch(guides),
  ]);
  showProblems(editions.flatMap(({ warnings }) => warnings));
  const zoomed = showGallery(entries, tally, view === "backs" ? "None of these pieces has a back." : "Nothing to show.");
  byId("link").href = addressOf({ piece: zoomed?.key, show: view === "backs" && view });
  byId("link").textContent = "Copy a link to this piece";
}

byId("link").onclick = async (event) => {
  event.preventDefault();
  // A link to a file on disk leaves out its folders, which are private and no use to anyone else.
  const { href, protocol, pathname, hash } = event.target;
  await navigator.clipboard.writeText(protocol === "file:" ? pathname.split("/").pop() + hash : href);
  event.target.textContent = "Copied";
};
byId("title").textContent = review.title;
byId("tally").textContent = review.facts;
byId("credit").textContent = review.credit;
onSwitch(showReview);
showReview();
