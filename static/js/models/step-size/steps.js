/** The numbers behind a step whose size τ varies. τ itself is the core's. */

import { dot } from "../../domain/numbers/vectors.js";

/** @import { LinearModel } from "../../domain/classifiers/classifier.js" */
/** @import { Update } from "../../state/run/update.js" */

/**
 * @typedef {object} Aim A lead that MIRA brings to 1: one line's score, or the difference of two.
 * @property {number[]} signs What each line's score counts for in it: 1, −1 or 0.
 * @property {number[]} lines Those that count, with the positive one first.
 * @property {number} size τ.
 */

/** @param {Classifier} model */
export const linesOf = (model) => model.classLines ?? [/** @type {LinearModel} */ (model.line)];

/** Of a point's inputs, with the bias's 1 if that is learned. @type {(model: Classifier, x: number[]) => number} */
export function squaredLength(model, x) {
  const inputs = model.inputs(x);
  return dot(inputs, inputs) + Number(model.settings.learn_bias);
}

/** τ for each coefficient. @param {Update} update */
export const sizesOf = ({ coefficients, rate }) => coefficients.map((c) => Math.abs(c) * rate);

/** Whether all the lines that an update moves share one τ. @param {Setup} settings */
export const sharesSize = ({ correction, multiclass }) =>
  correction !== "mira" || multiclass !== "one_vs_rest";

/** Of an update from one point. @type {(update: Update, point: Point) => Aim[]} */
export function aimsOf(update, point) {
  const { x, y } = point;
  const [all, sizes] = [linesOf(update.before), sizesOf(update)];
  /** @type {(own: number, ...lines: number[]) => Aim} */
  const aim = (own, ...lines) => ({
    signs: all.map((_line, i) => (lines.includes(i) ? (i === own ? 1 : -1) : 0)),
    lines,
    size: sizes[lines[0]],
  });
  if (all.length === 1) return [aim(y ? 0 : -1, 0)];
  if (update.before.settings.multiclass === "one_vs_rest")
    return [...all.keys()]
      .filter((i) => all[i].isWrong({ ...point, y: Number(i === y) }))
      .map((i) => aim(y, i));
  const scores = all.map((line) => line.estimate(x));
  const [rival] = [...all.keys()]
    .filter((i) => i !== y)
    .sort((a, b) => sizes[b] - sizes[a] || scores[b] - scores[a]);
  return [aim(y, y, rival)];
}

/** @type {(aim: Aim, model: Classifier, x: number[]) => number} */
export const leadOf = ({ signs }, model, x) =>
  dot(
    signs,
    linesOf(model).map((line) => line.estimate(x)),
  );

/** The τ that would bring the lead to 1. @type {(aim: Aim, model: Classifier, x: number[]) => number} */
export const neededFor = (aim, model, x) =>
  (1 - leadOf(aim, model, x)) / (aim.lines.length * squaredLength(model, x));

/** Whether the cap cut the step short by more than rounding. @type {(aim: Aim, update: Update, x: number[]) => boolean} */
export const isCapped = (aim, { before, rate }, x) =>
  neededFor(aim, before, x) > rate * (1 + 1e-12);

/** The line that is 0 where the lead is 1. @type {(aim: Aim, model: Classifier) => {weights: number[], bias: number}} */
export function marginOf({ signs }, model) {
  const all = linesOf(model);
  /** @param {(line: LinearModel) => number} read */
  const combined = (read) => dot(signs, all.map(read));
  return {
    weights: all[0].weights.map((_weight, i) => combined(({ weights }) => weights[i])),
    bias: combined(({ bias }) => bias) - 1,
  };
}
