/** A line that learns by gradient descent, in floats. */

import { initialParameters, LinearModel, tidy } from "../../domain/classifiers/classifier.js";
import { midway } from "../../domain/classifiers/output-units.js";
import { dot } from "../../domain/numbers/vectors.js";

/** @typedef {(score: number, d: number, settings: Settings) => number} PointLoss */

/** What the penalty adds to the mean loss. @type {(settings: Settings, weights: number[]) => number} */
export const penaltyOf = ({ penalty }, weights) => (penalty * dot(weights, weights)) / 2;

export class DescentLine extends LinearModel {
  /**
   * @param {Setup} settings
   * @param {import("../../domain/classifiers/classifier.js").LinearParameters} numbers
   * @param {PointLoss} pointLoss
   */
  constructor(settings, numbers, pointLoss) {
    super(settings, numbers);
    this.pointLoss = pointLoss;
    this.level = midway(settings);
  }

  /** The mean, with the penalty. @param {Point[]} points */
  loss(points) {
    const { settings } = this;
    let total = 0;
    for (const { x, y } of points) total += this.pointLoss(this.estimate(x), 2 * y - 1, settings);
    return total / points.length + penaltyOf(settings, this.weights);
  }

  /** @param {number[]} x */
  score(x) {
    return tidy(this.estimate(x), this.largest);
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
