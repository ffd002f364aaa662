// The page's parts. Text from a game's files is only ever set as text, never as markup.

import { choose } from "./address.js";
import { forgetPictures, showPicture } from "./pictures.js";

const MOST_PROBLEMS = 50;

/** @type {<Id extends string>(id: Id) => ById<Id>} */
export const byId = (id) => /** @type {any} */ (document.getElementById(id));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(designs: {count: number}[]) => string} */
export const tally = (designs) =>
  `${counted(designs.length, "design")}, ${counted(designs.reduce((sum, each) => sum + each.count, 0), "piece")}`;

/** @type {(design: Design) => string} */
export const factsOf = ({ title, id, size, count }) => [title && id, size, counted(count, "piece")].filter(Boolean).join(" · ");

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className?: string, ...children: (Node | string)[]) => Built<HTMLElementTagNameMap[Tag]>} */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return /** @type {any} */ (made);
}

/** @type {<T, K>(items: T[], keyOf: (item: T) => K) => Map<K, T[]>} */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}

// An element for each item, kept from one drawing to the next by its key. So the focus stays where it is, and an old
// picture stays up until the new one has loaded.
/** @type {<T, E extends HTMLElement>(parent: Element, items: T[], keyOf: (item: T, at: number) => unknown, make: (item: T) => E, fill: (made: E, item: T) => void) => void} */
export function showList(parent, items, keyOf, make, fill) {
  const old = new Map(/** @type {any[]} */ ([...parent.children]).map((child) => [child.dataset.key, child]));
  const children = items.map((item, at) => {
    const key = String(keyOf(item, at));
    const child = old.get(key) ?? make(item);
    old.delete(key);
    if (child.dataset.key !== key) child.dataset.key = key;
    fill(child, item);
    return child;
  });
  for (const gone of old.values()) {
    forgetPictures(gone);
    gone.remove();
  }
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** @type {(parent: Element, pictures: Picture[]) => void} */
export function showFaces(parent, pictures) {
  showList(parent, pictures, (_, at) => at, () => element("span", "face", element("img"), element("span")), showPicture);
}

// The file is named from those of `words` that are not blank.
/** @type {(blob: Blob, words: unknown[], suffix: string) => void} */
export function saveFile(blob, words, suffix) {
  const stem = words.filter(Boolean).join("-").replace(/[^\p{L}\p{M}\p{N}_.]+/gu, "-").replace(/^[.-]+/, "");
  const link = Object.assign(element("a"), { href: URL.createObjectURL(blob), download: `${stem}.${suffix}` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// A phone may keep the clipboard from a page that came by mail.
/** @type {(button: HTMLElement, text: string) => Promise<void>} */
export async function copyText(button, text) {
  const label = (button.dataset.label ??= button.textContent);
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = label), 1500);
  } catch {
    prompt("Copy this text:", text);
  }
}

/** @type {(names: string[]) => Pair[]} */
export const named = (names) => names.map((name) => [name, name]);

// `awaited` is an option that was chosen but is not drawn yet.
/** @type {(all: Switch[]) => void} */
export function showSwitches(all) {
  const make = (/** @type {Switch} */ { name }) => Object.assign(element("fieldset", "", element("legend", "", name), element("div")), { id: name });
  showList(byId("switches"), all.filter(({ options }) => options.length > 1), ({ name }) => name, make, (fieldset, { name, options, shown, awaited }) =>
    showList(fieldset.lastChild, options, ([value]) => value, () => element("button"), (button, [value, label]) => {
      button.textContent = label;
      button.ariaPressed = `${value === shown}`;
      button.classList.toggle("awaited", value === awaited && value !== shown);
      button.onclick = () => choose({ [name]: value });
    }),
  );
}

/** @type {(isOn: boolean) => Switch} */
export function guideSwitch(isOn) {
  byId("legend").hidden = !isOn;
  return { name: "guides", options: [["off", "Off"], ["on", "On"]], shown: isOn ? "on" : "off" };
}

/** @type {(problems: Problem[]) => HTMLElement[]} */
export function problemCards(problems) {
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
  return rest ? [...cards, element("p", "problem note", `${rest} more; punchboard check lists them all.`)] : cards;
}

let problemsShown = "";

// Errors are always in view. Warnings and notes fold away.
/** @type {(problems: Problem[]) => void} */
export function showProblems(problems) {
  const texts = [...new Set(problems.map((problem) => JSON.stringify(problem)))];
  if (texts.join() === problemsShown) return;
  problemsShown = texts.join();
  const distinct = texts.map((text) => JSON.parse(text));
  const [errors, warnings, notes] = ["error", "warning", "note"].map((severity) =>
    distinct.filter((problem) => problem.severity === severity),
  );
  const fold = byId("warnings");
  const counts = [warnings.length && counted(warnings.length, "warning"), notes.length && counted(notes.length, "note")];
  byId("errors").replaceChildren(...problemCards(errors));
  fold.firstChild.textContent = counts.filter(Boolean).join(", ");
  fold.lastChild.replaceChildren(...problemCards([...warnings, ...notes]));
  fold.classList.toggle("quiet", !warnings.length);
  fold.hidden = !warnings.length && !notes.length;
}
