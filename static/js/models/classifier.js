/**
 * A model's parameters at one moment, which the page evaluates in order to draw and explain them.
 * Only the core trains, and tests hold these evaluations to it.
 */
import { decimal } from "../numbers/decimal.js";
import { exactFeatures, floatFeatures, standardised } from "./features.js";

/**
 * @typedef {import("../scene/scene.js").Point} Point
 * @typedef {import("../scene/settings.js").Settings} Settings
 * @typedef {import("./setup.js").Setup} Setup
 *
 * @typedef {object} Kind What the page must know of a model before it has any parameters.
 * @property {(settings: Settings) => (keyof Settings)[]} uses Its settings, of those not all have.
 * @property {(scene: {points: Point[], settings: Setup}, parameters?: string[]) => Classifier} begin
 *   From the settings' start, or from the parameters of a resume point.
 * @property {(parameters: number[]) => boolean} [accepts] Whether a resume point may hold these.
 * @property {(keyof Settings)[]} [shapedBy] Settings that leave what it has learned meaningless.
 * @property {(contents: Pick<import("../scene/scene.js").Scene, "points" | "names">, settings: Settings) => Partial<Settings>} [suit]
 *   Named columns come in any number and scale. These settings give it a fair start on them.
 * @property {number} [updateMs] An update's time in Run, for a model that needs very many.
 */

const PREDICTION_AT_ZERO = { positive: 1, negative: -1, mistake: 0 };

/** @abstract */
export class Classifier {
  /**
   * @param {Setup} settings
   * @param {number} bias
   * @param {boolean} exact Whether scores are worked out in decimals.
   */
  constructor(settings, bias, exact) {
    this.settings = settings;
    this.bias = bias;
    this.exact = exact;
  }

  /**
   * The score in floats, which is quick enough to draw with.
   * @abstract
   * @type {(x: number[]) => number}
   */
  estimate(_x) {
    throw new TypeError("abstract");
  }

  /**
   * What the update in a reply makes of it.
   * @abstract
   * @type {(step: import("../run/api.js").ReplyStep) => Classifier}
   */
  next(_step) {
    throw new TypeError("abstract");
  }

  /**
   * For drawing: `part` of the way to another of its kind.
   * @abstract
   * @type {(to: any, part: number) => Classifier}
   */
  toward(_to, _part) {
    throw new TypeError("abstract");
  }

  /**
   * All that it has learned, as a resume point for these points holds it.
   * @abstract
   * @type {(points: Point[]) => string[]}
   */
  parameters(_points) {
    throw new TypeError("abstract");
  }

  /** The same classifier as weights on the features, if it is linear in them. @returns {import("./line.js").Line | null} */
  get line() {
    return null;
  }

  /** The line that training would return in its place. @returns {import("./line.js").Line | null} */
  get kept() {
    return null;
  }

  /** Roughly, how many numbers it holds on to. */
  get size() {
    return 0;
  }

  /**
   * As it stands after more points have been examined with no update.
   * @type {(visits: number) => Classifier}
   */
  at(_visits) {
    return this;
  }

  /** The same, with no hold on the classifiers before it. @returns {Classifier} */
  detached() {
    return this;
  }

  /** @param {number[]} x */
  inputs(x) {
    const { features, scaling } = this.settings;
    return floatFeatures(standardised(x, scaling, this.exact), features, this.exact);
  }

  /** @param {number[]} x */
  exactInputs(x) {
    const { features, scaling } = this.settings;
    return this.exact
      ? exactFeatures(standardised(x, scaling, true), features)
      : this.inputs(x).map(decimal);
  }

  /** @param {number[]} x */
  score(x) {
    return decimal(this.estimate(x));
  }

  /** The sign of the score. @param {number[]} x */
  side(x) {
    return Math.sign(this.estimate(x));
  }

  /** +1 for blue, −1 for red, and 0 for a tie that is wrong for both. @param {number[]} x */
  predict(x) {
    return this.side(x) || PREDICTION_AT_ZERO[this.settings.tie];
  }

  /** @param {Point} point */
  isWrong({ x, y }) {
    return this.predict(x) !== 2 * y - 1;
  }
}

/** @type {(from: number, to: number, part: number) => number} */
export const mix = (from, to, part) => from + (to - from) * part;

/** @type {(from: Classifier, to: Classifier, part: number) => Classifier} */
export function between(from, to, part) {
  if (part <= 0 || from === to) return from;
  return part >= 1 ? to : from.toward(to, part);
}
