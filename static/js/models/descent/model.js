/** A line that learns by gradient descent, in floats. */

import { initialParameters, LinearModel, tidy } from "../../domain/classifiers/classifier.js";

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
