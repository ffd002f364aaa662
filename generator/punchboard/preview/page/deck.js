// The deck at a glance: its counts by a column, a chart of a number, and a sample hand. Every copy counts.

import { choose, switches } from "./address.js";
import { finder, showGallery } from "./gallery.js";
import { byId, counted, element, grouped, showList, tally } from "./parts.js";
import { chartOf, copiesOf, countsBy, hasNumber, meanOf, valueOf } from "./statistics.js";

const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#6a4c93"];
const OTHER_COLOUR = "#a9a9b2";
const MOST_ROWS = 100;
const HAND_SIZES = Array.from({ length: 15 }, (_, at) => `${at + 1}`);
const ALL = "All pieces";

/** @type {Map<string, number>} */
const shuffle = new Map(); // each copy's place in the deck, which outlasts a save

/** @type {(name: string, label: string, options: string[], usual?: string) => string} */
function pick(name, label, options, usual = options[0]) {
  const select = /** @type {Built<HTMLSelectElement>} */ (byId(`deck-${name}`));
  showList(select, options, (option) => option, (option) => new Option(option, option), () => {});
  Object.assign(select, { ariaLabel: label, value: options.includes(switches[name]) ? switches[name] : usual });
  select.onchange = () => choose({ [name]: select.value, bar: "", piece: "" });
  select.parentElement?.toggleAttribute("hidden", !options.length);
  return select.value;
}

// The gallery below the charts holds the hand, or the designs of the bar that was clicked.
/** @type {<E extends Piece & Entry>(every: E[]) => E | null} */
export function showDeck(every) {
  const piles = grouped(every, ({ group }) => group);
  const largest = [...piles].sort(([, one], [, other]) => copiesOf(other) - copiesOf(one))[0]?.[0];
  const whole = piles.get(pick("pile", "Deck", [...piles.keys(), ...(piles.size > 1 ? [ALL] : [])], largest)) ?? every;
  const cards = whole.filter(finder());
  const { columns, numbers, usualColumn, usualNumber } = columnsOf(whole);
  const [column, number] = [pick("by", "Count by", columns, usualColumn), pick("chart", "Chart", numbers, usualNumber)];
  const [counts, chart] = [countsBy(cards, column), number ? chartOf(cards, number) : []];
  const colours = new Map(counts.map(([label], at) => [label, COLOURS[at] ?? OTHER_COLOUR]));
  const colourOf = (/** @type {Piece} */ card) => colours.get(valueOf(card, column)) ?? OTHER_COLOUR;
  showBars("counts", counts.slice(0, MOST_ROWS), copiesOf(cards), colourOf);
  showBars("chart", chart, copiesOf(cards), colourOf);
  byId("deck-total").textContent = tally(cards) + (counts.length > MOST_ROWS ? `; the top ${MOST_ROWS} values` : "");
  byId("deck-mean").textContent = number ? meanOf(cards, number) : "No column holds numbers to chart.";

  const size = Number(pick("hand", "Hand", HAND_SIZES, "5"));
  const picked = counts.find(([label]) => switches.bar === `counts ${label}`) ?? chart.find(([label]) => switches.bar === `chart ${label}`);
  const section = picked ? `${switches.bar.startsWith("counts") ? column : number}: ${picked[0] || "blank"}` : "A sample hand";
  const entries = (picked?.[1] ?? handOf(cards, size)).map((card) => ({ ...card, section }));
  // A card stays open even if an edit takes it out of the hand.
  const opened = every.filter(({ key }) => key === switches.piece && !entries.some((card) => card.key === key));
  const zoomed = showGallery([...entries, ...opened], { summary: picked ? tally : (hand) => counted(hand.length, "piece"), empty: "Nothing matches the search." });
  byId("deck").hidden = Boolean(zoomed);
  return zoomed;
}

// At first the deck is counted by a column of a few words, such as a type, and the chart is of a number that recurs.
/** @param {Piece[]} cards */
function columnsOf(cards) {
  const columns = [...new Set([...cards.flatMap(({ fields }) => fields.map(([name]) => name)), "kind"])];
  const described = columns.map((name) => {
    const filled = cards.filter((card) => valueOf(card, name));
    const isNumber = 2 * filled.filter((card) => hasNumber(card, name)).length > filled.length;
    return { name, isNumber, sorts: new Set(filled.map((card) => valueOf(card, name))).size, isFull: 2 * filled.length > cards.length };
  });
  const telling = described.filter(({ sorts, isFull }) => isFull && sorts > 1 && sorts < cards.length);
  return {
    columns,
    numbers: described.filter(({ isNumber }) => isNumber).map(({ name }) => name),
    usualColumn: (telling.find(({ isNumber, sorts }) => !isNumber && sorts <= COLOURS.length) ?? telling[0])?.name,
    usualNumber: telling.find(({ isNumber }) => isNumber)?.name,
  };
}

/** @type {<E extends Piece & Entry>(cards: E[], size: number) => E[]} */
function handOf(cards, size) {
  const copies = cards.flatMap((card) => Array.from({ length: card.count }, (_, at) => ({ card, key: at ? `${card.key} (${at + 1})` : card.key })));
  for (const { key } of copies) if (!shuffle.has(key)) shuffle.set(key, Math.random());
  copies.sort((one, other) => Number(shuffle.get(one.key)) - Number(shuffle.get(other.key)));
  return copies.slice(0, size).map(({ card, key }) => ({ ...card, key, isOneCopy: true }));
}

/** @type {(name: string, bars: Bar<Piece>[], total: number, colourOf: (card: Piece) => string) => void} */
function showBars(name, bars, total, colourOf) {
  const most = Math.max(1, ...bars.map(([, cards]) => copiesOf(cards)));
  showList(byId(`deck-${name}-bars`), bars, ([label]) => label, () => element("button"), (button, [label, cards]) => {
    const [copies, bar] = [copiesOf(cards), `${name} ${label}`];
    const parts = [...grouped(cards, colourOf)].sort(([one], [other]) => COLOURS.indexOf(one) - COLOURS.indexOf(other)).map(([colour, alike]) => {
      const part = element("i");
      Object.assign(part.style, { background: colour, flexGrow: copiesOf(alike) });
      return part;
    });
    const share = `${Math.round((100 * copies) / total)}%`;
    button.replaceChildren(element("span", "value", label || "blank"), element("span", "bar", ...parts), element("b", "", copies.toLocaleString("en")), element("small", "", share));
    button.style.setProperty("--share", `${copies / most}`);
    button.title = button.ariaLabel = `${label || "blank"}: ${counted(copies, "piece")}, ${share}`;
    Object.assign(button, { disabled: !copies, ariaPressed: switches.bar === bar, onclick: () => choose({ bar: switches.bar === bar ? "" : bar }) });
  });
}

/** @type {(tag: "div" | "small" | "select" | "button", id: string, ...children: (Node | string)[]) => HTMLElement} */
const part = (tag, id, ...children) => Object.assign(element(tag, "", ...children), { id });
const choice = (/** @type {string} */ text, /** @type {string} */ name) => element("label", "", text, part("select", `deck-${name}`));

byId("table").before(
  Object.assign(part("div", "deck",
    element("p", "", choice("Count", "pile"), choice("by", "by"), part("small", "deck-total")),
    element("p", "", choice("Chart", "chart"), part("small", "deck-mean")),
    part("div", "deck-counts-bars"),
    part("div", "deck-chart-bars"),
    element("p", "dealing", choice("Hand of", "hand"), part("button", "deal", "Deal again")),
  ), { hidden: true }),
);
byId("deal").onclick = () => {
  shuffle.clear();
  choose({ bar: "" });
};
