/** A line that learns by gradient descent, in floats. */

import { initialParameters, LinearModel } from "../../domain/classifiers/classifier.js";
import { decimal } from "../../domain/numbers/decimal.js";

/** Without the noise of rounding, which is relative to `size`. @type {(value: number, size: number) => Decimal} */
const tidy = (value, size) =>
  decimal(Math.abs(value) < 1e-14 * size ? 0 : Number(value.toPrecision(12)));

/** @typedef {(score: number, d: number) => number} PointLoss */

export class DescentLine extends LinearModel {
  /**
   * @param {Setup} settings
   * @param {import("../../domain/classifiers/classifier.js").LinearParameters} numbers
   * @param {PointLoss} pointLoss
   */
  constructor(settings, numbers, pointLoss) {
    super(settings, numbers);
    this.pointLoss = pointLoss;
  }

  /** The mean. @param {Point[]} points */
  loss(points) {
    return (
      points.reduce((sum, { x, y }) => sum + this.pointLoss(this.estimate(x), 2 * y - 1), 0) /
      points.length
    );
  }

  get #size() {
    return Math.max(...this.weights.map(Math.abs), Math.abs(this.bias));
  }

  get decimals() {
    const size = this.#size;
    return {
      weights: this.weights.map((weight) => tidy(weight, size)),
      bias: tidy(this.bias, size),
    };
  }

  /** @param {number[]} x */
  score(x) {
    return tidy(this.estimate(x), this.#size);
  }

  /** @param {number[]} x */
  side(x, level = 0) {
    return Math.sign(this.estimate(x) - level);
  }

  /** @param {Step} step */
  next(step) {
    return new DescentLine(this.settings, step, this.pointLoss);
  }
}

/** @type {(pointLoss: PointLoss) => ModelType} */
export const descentType = (pointLoss) => ({
  begin: ({ settings }, parameters) =>
    new DescentLine(settings, initialParameters(settings, parameters), pointLoss),
  updateMs: 100,
  isSubsampled: true,
});
