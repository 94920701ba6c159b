/** The averaged perceptron: a line, and the mean of the lines that stood after each visit. */

import {
  initialParameters,
  LinearModel,
  parseParameters,
} from "../../domain/classifiers/classifier.js";
import { decimal, multiply, toText } from "../../domain/numbers/decimal.js";
import { meanOf, sumAt } from "./sum.js";

/** @import { Sum } from "./sum.js" */

/** A mean's digits may not end, so its signs are taken from the total. */
class Mean extends LinearModel {
  #total;

  /**
   * @param {Setup} settings
   * @param {Sum} sum
   */
  constructor(settings, sum) {
    super(settings, parseParameters(meanOf(sum)));
    this.visited = sum.visited;
    this.#total = new LinearModel(settings, parseParameters(sum.total, this.exact));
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
    return new AveragedPerceptron(this.settings, step, { ...this.sum, total, visited }).at(
      step.visits,
    );
  }

  /** @type {(visits: number) => AveragedPerceptron} */
  at(visits) {
    const sum = sumAt(this, visits);
    return sum === this.sum ? this : new AveragedPerceptron(this.settings, this, sum);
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
