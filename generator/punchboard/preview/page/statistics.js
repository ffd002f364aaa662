// Sorts designs into the bars of a chart. A bar is a label and its designs, and a blank value has the label "".

import { grouped } from "./parts.js";

const MOST_BARS = 20;

/** @type {(designs: Design[]) => number} */
export const copiesOf = (designs) => designs.reduce((sum, { count }) => sum + count, 0);

/** @type {(design: Design, column: string) => string} */
export const valueOf = ({ fields, kind }, column) => fields.find(([name]) => name === column)?.[1].trim() ?? (column === "kind" ? kind : "");

// NaN for anything but a number, such as a cost of X. A comma before three digits marks thousands, and any other a decimal.
/** @type {(text: string) => number} */
export function numberIn(text) {
  const bare = text.replace("−", "-").replace(/[\p{Sc}%]/gu, "").trim();
  const plain = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(bare) ? bare.replaceAll(",", "") : bare.replace(",", ".");
  return /^[+-]?\d{0,15}\.?\d{1,17}$/.test(plain) ? Number(plain) : NaN;
}

const worded = (/** @type {number} */ number) => `${Number(number.toPrecision(12))}`;

// Numbers stand in their own order, and other values from the commonest down.
/** @type {<D extends Design>(designs: D[], column: string) => Bar<D>[]} */
export function countsBy(designs, column) {
  const bars = [...grouped(designs, (design) => valueOf(design, column))];
  const isNumber = (/** @type {string} */ label) => Number(!isNaN(numberIn(label)));
  return bars.sort(([one, ones], [other, others]) => isNumber(other) - isNumber(one) || numberIn(one) - numberIn(other) || copiesOf(others) - copiesOf(ones));
}

// The bars are evenly spaced, so that a gap in the costs shows. If that would take too many, each holds a range.
/** @type {<D extends Design>(designs: D[], column: string) => Bar<D>[]} */
export function chartOf(designs, column) {
  const numberOf = (/** @type {Design} */ design) => numberIn(valueOf(design, column));
  const numbered = designs.filter((design) => !isNaN(numberOf(design)));
  const numbers = [...new Set(numbered.map(numberOf))].sort((one, other) => one - other);
  const others = designs.filter((design) => isNaN(numberOf(design)));
  const words = countsBy(others, column);
  const rest = words.length > 3 ? [/** @type {Bar<typeof others[0]>} */ (["other", others])] : words;
  if (!numbers.length) return rest;
  const stepsIn = (/** @type {number} */ number, /** @type {number} */ step) => Number(worded(number / step));
  const span = (/** @type {number} */ step) => Math.floor(stepsIn(numbers[numbers.length - 1], step)) - Math.floor(stepsIn(numbers[0], step)) + 1;
  const isWhole = numbers.every(Number.isInteger);
  const steps = Array.from({ length: 36 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** (power - 2))).flat();
  const fitting = steps.filter((step) => span(step) <= MOST_BARS && (step >= 1 || !isWhole));
  const exact = fitting.findLast((step) => numbers.every((number) => Number.isInteger(stepsIn(number, step))) && (step <= 1 || span(1) > MOST_BARS));
  const step = exact ?? fitting[0];
  const bins = grouped(numbered, (design) => Math.floor(stepsIn(numberOf(design), step)));
  const bars = Array.from({ length: span(step) }, (_, at) => {
    const bin = Math.floor(stepsIn(numbers[0], step)) + at;
    const label = exact ? worded(bin * step) : `${worded(bin * step)} to ${isWhole ? worded((bin + 1) * step - 1) : `<${worded((bin + 1) * step)}`}`;
    return /** @type {Bar<typeof others[0]>} */ ([label, bins.get(bin) ?? []]);
  });
  return [...bars, ...rest];
}

/** @type {(designs: Design[], column: string) => string} */
export function meanOf(designs, column) {
  const numbered = designs.filter((design) => !isNaN(numberIn(valueOf(design, column))));
  const sum = numbered.reduce((sum, design) => sum + design.count * numberIn(valueOf(design, column)), 0);
  const [mean, total] = [sum / copiesOf(numbered), sum].map((number) => number.toLocaleString("en", { maximumFractionDigits: 2 }));
  return numbered.length ? `average ${mean}, total ${total}` : "";
}
