/** The soft-margin SVM: a line that descends the hinge loss. */

import { descentType } from "../descent/model.js";

/** @type {(score: number, d: number) => number} */
export const pointLoss = (score, d) => Math.max(1 - d * score, 0);

export const type = descentType(pointLoss);
