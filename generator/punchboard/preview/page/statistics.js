// Sorts designs into the bars of a chart. A bar is a label and its designs, and a blank value has the label "".

import { grouped } from "./parts.js";

const MOST_BARS = 20;
const MOST_RANGES = 10; // their labels are longer
const MOST_WORDS = 3; // values such as a cost of X, which get bars of their own after the numbers

/** @type {(designs: Piece[]) => number} */
export const copiesOf = (designs) => designs.reduce((sum, { count }) => sum + count, 0);

/** @type {(design: Piece, column: string) => string} */
export const valueOf = ({ fields, kind }, column) => fields.find(([name]) => name === column)?.[1].trim() ?? (column === "kind" ? kind : "");

/** @type {(design: Piece, column: string) => number} */
const numberOf = ({ numbers }, column) => numbers.find(([name]) => name === column)?.[1] ?? NaN;

/** @type {(design: Piece, column: string) => boolean} */
export const hasNumber = (design, column) => !isNaN(numberOf(design, column));

const tidy = (/** @type {number} */ number) => Number(number.toPrecision(12)); // 0.1 * 3 is not quite 0.3

// Numbers stand in their own order, and then other values from the commonest down.
/** @type {<D extends Piece>(designs: D[], column: string) => Bar<D>[]} */
export function countsBy(designs, column) {
  const rank = (/** @type {Piece[]} */ [first]) => (hasNumber(first, column) ? numberOf(first, column) : Infinity);
  const bars = [...grouped(designs, (design) => valueOf(design, column))];
  return bars.sort(([, one], [, other]) => rank(one) - rank(other) || copiesOf(other) - copiesOf(one));
}

// The bars are evenly spaced, so that a gap in the costs shows. If that would take too many, each holds a range.
/** @type {<D extends Piece>(designs: D[], column: string) => Bar<D>[]} */
export function chartOf(designs, column) {
  const [numbered, others] = [true, false].map((wanted) => designs.filter((design) => hasNumber(design, column) === wanted));
  const words = countsBy(others, column);
  const numbers = [...new Set(numbered.map((design) => numberOf(design, column)))];
  const { step, isExact } = stepFor(numbers);
  const bins = grouped(numbered, (design) => Math.floor(tidy(numberOf(design, column) / step)));
  /** @type {typeof words} */
  const bars = [];
  for (let bin = Math.min(...bins.keys()); bars.length < MOST_BARS && bin <= Math.max(...bins.keys()); bin++) {
    const [start, end] = [tidy(bin * step), tidy((bin + 1) * step)];
    bars.push([isExact ? `${start}` : `${start} to ${numbers.every(Number.isInteger) ? end - 1 : `<${end}`}`, bins.get(bin) ?? []]);
  }
  return bars.concat(words.length > MOST_WORDS ? [["other", others]] : words);
}

// A round step on which every number falls, and 1 if that will do. Failing that, the least step for ranges.
/** @type {(numbers: number[]) => {step: number, isExact: boolean}} */
function stepFor(numbers) {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const steps = Array.from({ length: 110 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** (power - 3))).flat();
  const within = (/** @type {number} */ bars) => steps.filter((step) => Math.floor(tidy(most / step)) - Math.floor(tidy(least / step)) < bars);
  const exact = within(MOST_BARS).filter((step) => numbers.every((number) => Number.isInteger(tidy(number / step))));
  return { step: exact.includes(1) ? 1 : (exact.at(-1) ?? within(MOST_RANGES)[0]), isExact: exact.length > 0 };
}

/** @type {(designs: Piece[], column: string) => string} */
export function meanOf(designs, column) {
  const numbered = designs.filter((design) => hasNumber(design, column));
  const sum = numbered.reduce((sum, design) => sum + design.count * numberOf(design, column), 0);
  const [mean, total] = [sum / copiesOf(numbered), sum].map((number) => number.toLocaleString("en", { maximumFractionDigits: 2 }));
  return numbered.length ? `average ${mean}, total ${total}` : "";
}
