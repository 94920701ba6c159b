/** The sum of the weights as they stood after each visit. */

import { add, decimal, divide, multiply, toText } from "../../domain/numbers/decimal.js";

/**
 * @typedef {object} Sum
 * @property {string[]} total Of each weight and then of the bias, class by class.
 * @property {number} visited The visits that it covers.
 * @property {number} earlier How many of those came before this timeline.
 */

/** @param {Sum} sum */
export const meanOf = ({ total, visited }) =>
  total.map((value) => toText(divide(decimal(value), visited)));

/**
 * A model's sum after so many visits, with its weights unchanged. The last update's total also
 * covers the clean epoch, which this takes out again.
 * @type {(model: {sum: Sum, digits: string[]}, visits: number) => Sum}
 */
export function sumAt(model, visits) {
  const { earlier, visited, total } = model.sum;
  const more = earlier + visits - visited;
  if (!more) return model.sum;
  return {
    total: model.digits.map((value, i) =>
      toText(add(decimal(total[i]), multiply(decimal(value), decimal(more)))),
    ),
    visited: visited + more,
    earlier,
  };
}
