/** What a model has learned, carried over to another number of classes or of outputs. */

import { add, decimal, multiply, negate, toText } from "../../domain/numbers/decimal.js";
import { rowsOf, widthsOf } from "../../domain/scene/scene.js";
import { applies, ruleOf } from "../../domain/scene/settings.js";
import { inputCount } from "../../domain/scene/setup.js";

/**
 * The border between red and blue stays where it is, and a new class starts at zero. The perceptron
 * would have given blue all of a line and red its opposite. Softmax would have given each half.
 * @type {(rows: Decimal[][], count: number, hasLoss: boolean) => Decimal[][]}
 */
function withClasses(rows, count, hasLoss) {
  const [first, second] = rows;
  /** @type {(value: Decimal, halves: boolean) => Decimal} */
  const part = (value, halves) => (halves ? multiply(value, decimal(0.5)) : value);
  if (count === 1) return [first.map((red, i) => part(add(second[i], negate(red)), !hasLoss))];
  const blue = first.map((value) => part(value, hasLoss));
  const own = second ? rows : [blue.map(negate), blue];
  return Array.from({ length: count }, (_row, y) => own[y] ?? first.map(() => decimal(0)));
}

/** @type {(parameters: string[], from: Setup, to: Settings) => string[]} */
export function reshaped(parameters, from, to) {
  const [lastHidden, outputs] = widthsOf(from, from.width).slice(-2);
  const [count] = widthsOf(to, from.width).slice(-1);
  const isNetwork = applies(from, "layers");
  const size = outputs * ((isNetwork ? lastHidden : inputCount(from)) + 1);
  // A network has its hidden layers first. A line may be followed by a kept one, and by a count.
  const start = isNetwork ? parameters.length - size : 0;
  const end = parameters.length - ((parameters.length - start) % size);
  const blocks = rowsOf(parameters.slice(start, end).map(decimal), (end - start) / size);
  const hasLoss = Boolean(ruleOf(from).loss);
  const changed = blocks.flatMap((block) =>
    withClasses(rowsOf(block, outputs), count, hasLoss).flat(),
  );
  return [
    ...parameters.slice(0, start),
    ...changed.map((value) => toText(value)),
    ...parameters.slice(end),
  ];
}
