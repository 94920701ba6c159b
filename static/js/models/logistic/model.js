/** The logistic neuron: a line that descends the cross-entropy. */

import { descentType } from "../descent/model.js";

/** @type {(z: number) => number} */
export const sigmoid = (z) => 1 / (1 + Math.exp(-z));

/** ln(1 + exp(−d·score)), in a form that cannot overflow. @type {(score: number, d: number) => number} */
export const pointLoss = (score, d) =>
  Math.max(-d * score, 0) + Math.log1p(Math.exp(-Math.abs(score)));

export const type = descentType(pointLoss);
