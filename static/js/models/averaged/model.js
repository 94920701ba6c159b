/** The averaged perceptron: a line, and the mean of the lines that stood after each visit. */

import {
  initialParameters,
  LinearModel,
  parseParameters,
} from "../../domain/classifiers/classifier.js";
import { add, decimal, divide, multiply, toText } from "../../domain/numbers/decimal.js";

/**
 * @typedef {object} Sum
 * @property {string[]} total Of each weight, and then of the bias.
 * @property {number} visited The visits that it covers.
 * @property {number} earlier How many of those came before this timeline.
 */

/** A mean's digits may not end, so its signs are taken from the total. */
class Mean extends LinearModel {
  #total;

  /**
   * @param {Setup} settings
   * @param {Sum} sum
   */
  constructor(settings, { total, visited }) {
    super(settings, parseParameters(total.map((value) => toText(divide(decimal(value), visited)))));
    this.visited = visited;
    this.#total = new LinearModel(settings, parseParameters(total, this.exact));
  }

  /** @param {number[]} x */
  side(x, level = 0) {
    const scaled = level && Number(toText(multiply(decimal(level), decimal(this.visited))));
    return this.#total.side(x, scaled);
  }
}

export class AveragedPerceptron extends LinearModel {
  /** @type {LinearModel | undefined} */
  #mean;

  /**
   * @param {Setup} settings
   * @param {import("../../domain/classifiers/classifier.js").LinearParameters} numbers
   * @param {Sum} sum
   */
  constructor(settings, numbers, sum) {
    super(settings, numbers);
    this.sum = sum;
  }

  get kept() {
    this.#mean ??= this.sum.visited
      ? new Mean(this.settings, this.sum)
      : new LinearModel(this.settings, this);
    return this.#mean;
  }

  get size() {
    return 8 * super.size;
  }

  parameters() {
    return [...this.digits, ...this.sum.total, String(this.sum.visited)];
  }

  /** @param {Step} step */
  next(step) {
    const { total, visited } = step.kept;
    // The last update's total also covers the clean epoch, which is taken out again here.
    return new AveragedPerceptron(this.settings, step, { ...this.sum, total, visited }).at(
      step.visits,
    );
  }

  /** @type {(visits: number) => AveragedPerceptron} */
  at(visits) {
    const { earlier, visited } = this.sum;
    const more = earlier + visits - visited;
    if (!more) return this;
    const total = this.digits.map((value, i) =>
      toText(add(decimal(this.sum.total[i]), multiply(decimal(value), decimal(more)))),
    );
    return new AveragedPerceptron(this.settings, this, { total, visited: visited + more, earlier });
  }
}

/** @type {ModelType} */
export const type = {
  begin({ settings }, parameters) {
    const numbers = initialParameters(settings, parameters);
    const width = numbers.weights.length + 1;
    const total = parameters?.slice(width, -1) ?? Array(width).fill("0");
    const visited = Number(parameters?.at(-1) ?? 0);
    return new AveragedPerceptron(settings, numbers, { total, visited, earlier: visited });
  },
  accepts: (parameters) =>
    parameters.slice(-1).every((visited) => Number.isSafeInteger(visited) && visited >= 0),
};
