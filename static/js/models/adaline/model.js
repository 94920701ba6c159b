/** Adaline: a line that descends the squared error. */

import { descentType } from "../descent/model.js";

/** @type {(score: number, d: number) => number} */
export const pointLoss = (score, d) => (d - score) ** 2 / 2;

export const type = descentType(pointLoss);
