/** The logistic neuron: a line that descends the cross-entropy, or its output's squared error. */

import { isSquared, sigmoid } from "../../domain/classifiers/output-units.js";
import { descentType } from "../descent/model.js";

/** ln(1 + exp(−d·score)), in a form that cannot overflow. @type {(score: number, d: number) => number} */
export const logisticLoss = (score, d) =>
  Math.max(-d * score, 0) + Math.log1p(Math.exp(-Math.abs(score)));

/** @type {import("../descent/model.js").PointLoss} */
export const pointLoss = (score, d, settings) =>
  isSquared(settings)
    ? (settings.targets[Number(d > 0)] - sigmoid(score)) ** 2 / 2
    : logisticLoss(score, d);

export const type = descentType(pointLoss);
