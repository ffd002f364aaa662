// The page's parts. Text from a game's files is only ever set as text, never as markup.

import { showPicture } from "./pictures.js";

const MOST_PROBLEMS = 50;

export const byId = (id) => document.getElementById(id);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const tally = (pieces) =>
  `${counted(pieces.length, "design")}, ${counted(pieces.reduce((sum, piece) => sum + piece.count, 0), "piece")}`;

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// Moving an element would lose the focus and restart its picture, so leave a list alone if it is the same.
export function setChildren(parent, children) {
  const same = children.length === parent.children.length && children.every((child, at) => child === parent.children[at]);
  if (!same) parent.replaceChildren(...children);
}

// Keeps elements from one drawing to the next, so that an old picture stays up until the new one has loaded.
export class Pool {
  #old = new Map();
  #used = new Map();

  take(key, make) {
    this.#used.set(key, this.#old.get(key) ?? make());
    return this.#used.get(key);
  }

  dropUnused() {
    [this.#old, this.#used] = [this.#used, new Map()];
  }
}

export function emptyCell(tag) {
  return element(tag, "cell", element("img"), element("span"));
}

export function fillCell(cell, picture, caption) {
  showPicture(cell.firstChild, picture);
  cell.lastChild.textContent = caption;
  return cell;
}

export function section(pool, name, detail, cells) {
  const made = pool.take(`section ${name}`, () => element("section", "", element("h2"), element("div", "row")));
  made.firstChild.replaceChildren(name, element("small", "", detail));
  setChildren(made.lastChild, cells);
  return made;
}

export function showSwitch(pool, name, options, chosen, choose) {
  const buttons = options.map(([value, label]) => {
    const button = pool.take(`switch ${name} ${value}`, () => element("button"));
    button.textContent = label;
    button.setAttribute("aria-pressed", value === chosen);
    button.onclick = () => choose(value);
    return button;
  });
  byId(name).hidden = options.length < 2;
  setChildren(byId(name).querySelector("div"), buttons);
}

export function showProblems(problems) {
  const cards = problems.slice(0, MOST_PROBLEMS).map(({ severity, message, where, excerpt, hint }) =>
    element(
      "article",
      `problem ${severity}`,
      element("p", "", element("strong", "", severity), message),
      element("code", "", where),
      element("pre", "", excerpt),
      element("p", "hint", hint),
    ),
  );
  const rest = problems.length - cards.length;
  if (rest) cards.push(element("p", "problem warning", `${rest} more; punchboard check lists them all.`));
  byId("problems").replaceChildren(...cards);
  byId("problems").hidden = !problems.length;
}

export function saveFile(name, blob) {
  const link = Object.assign(element("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
