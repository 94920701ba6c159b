/** The four losses as functions of d·score, and how much of them a chart shows. */

import { _ } from "../../../domain/i18n.js";
import { ruleOf } from "../../../domain/scene/settings.js";
import { pointLoss as squared } from "../../../models/adaline/model.js";
import { logisticLoss } from "../../../models/logistic/model.js";
import { pointLoss as hinge } from "../../../models/svm/model.js";

/**
 * @typedef {object} Curve
 * @property {string} name
 * @property {string} formula
 * @property {"ink" | "second" | "third" | "pinned"} colour
 * @property {(margin: number) => number} of
 * @property {string[]} rules The coefficients that follow its slope.
 */

const M = `d·${_("score")}`;

/** @type {Curve[]} */
export const CURVES = [
  {
    name: _("Perceptron"),
    formula: `max(0, −${M})`,
    colour: "ink",
    of: (margin) => Math.max(-margin, 0),
    rules: ["perceptron", "error_correction", "normalised", "mira"],
  },
  {
    name: _("Hinge"),
    formula: `max(0, 1 − ${M})`,
    colour: "second",
    of: (margin) => hinge(margin, 1),
    rules: ["svm"],
  },
  {
    name: _("Logistic"),
    formula: `ln(1 + exp(−${M}))`,
    colour: "third",
    of: (margin) => logisticLoss(margin, 1),
    rules: ["logistic"],
  },
  {
    name: _("Squared"),
    formula: `½(1 − ${M})²`,
    colour: "pinned",
    of: (margin) => squared(margin, 1),
    rules: ["adaline"],
  },
];

/** The loss that a run descends, if it is one of the four. Hebb's rule heeds none. @type {(settings: Settings) => Curve | undefined} */
export function curveOf(settings) {
  const { coefficient, stop } = ruleOf(settings);
  return CURVES.find(({ rules }) => rules.includes(coefficient) && stop !== "last_epoch");
}

/** The first of 3, 4.5, 6.75, … that holds a value, so that an axis seldom moves. @param {number} value */
const roomFor = (value) =>
  3 * 1.5 ** Math.max(0, Math.ceil(Math.log(Math.max(value, 3) / 3) / Math.log(1.5)));

/** With room for every point on its curve. @type {(margins: number[], own?: Curve) => {low: number, high: number, top: number}} */
export function rangeOf(margins, own) {
  const low = -roomFor(-margins.reduce((least, margin) => Math.min(least, margin), 0));
  const high = roomFor(margins.reduce((most, margin) => Math.max(most, margin), 0));
  const highest = margins.reduce((most, margin) => Math.max(most, own?.of(margin) ?? 0), 1 - low);
  return { low, high, top: roomFor(highest) };
}
