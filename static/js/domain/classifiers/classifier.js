/**
 * A model's parameters at one moment, which the page evaluates in order to draw and explain them.
 * Only the core trains, and tests hold these evaluations to it.
 */

import { add, decimal, multiply, sign } from "../numbers/decimal.js";
import { along, dot, mix } from "../numbers/vectors.js";
import { exactFeatures, floatFeatures, standardised } from "../scene/features.js";
import { chosenStart } from "../scene/scene.js";

/**
 * @typedef {{width: number, height: number, scales: number[], box: Box, toPlane: (pixel: number[]) => number[], toPixel: (place: number[]) => number[]}} Plane A plot.
 * @typedef {(left: number, top: number) => number} Field At a pixel, a smooth value that is above 0 on the blue side.
 */

const PREDICTION_AT_ZERO = { positive: 1, negative: -1, mistake: 0 };

/** @abstract */
export class Classifier {
  /**
   * @param {Setup} settings
   * @param {number} bias
   */
  constructor(settings, bias) {
    this.settings = settings;
    this.bias = bias;
    this.exact = settings.exact;
    /** The score that parts the classes. Only an output with targets can have another than 0. */
    this.level = 0;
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
   * @type {(step: Step) => Classifier}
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

  /** The same classifier as weights on the features, if it is linear in them. @returns {LinearModel | null} */
  get line() {
    return null;
  }

  /** Each class's own line, if it has three or more of those. @returns {LinearModel[] | null} */
  get classLines() {
    return null;
  }

  /** What training would return in its place. @returns {Classifier | null} */
  get kept() {
    return null;
  }

  /** Where each unit of a network's first layer has a sum of 0. @returns {LinearModel[]} */
  get unitLines() {
    return [];
  }

  /** The weights and the bias, class by class, if it trains them directly. @returns {number[]} */
  get ownWeights() {
    return [];
  }

  /** The same in full. @returns {string[]} */
  get digits() {
    return [];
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

  /** The sign of the score less `level`. @param {number[]} x */
  side(x, level = 0) {
    return Math.sign(this.estimate(x) - level);
  }

  /** +1 for blue, −1 for red, and 0 for undecided, which is wrong for both. @param {number[]} x */
  predict(x) {
    const { level, settings } = this;
    const { dead_zone: edge, tie } = settings;
    if (edge)
      return Number(this.side(x, level + edge) > 0) - Number(this.side(x, level - edge) < 0);
    return this.side(x, level) || PREDICTION_AT_ZERO[tie];
  }

  /** The number of the class that it predicts, or −1 for undecided. @param {number[]} x */
  classOf(x) {
    return [0, -1, 1][this.predict(x) + 1];
  }

  /** @param {Point} point */
  isWrong({ x, y }) {
    return this.classOf(x) !== y;
  }

  /** Whether a mistake-driven rule would learn from it. @param {Point} point */
  isFaulty(point) {
    return this.isWrong(point);
  }

  /** @type {(points: Point[]) => boolean[]} */
  mistakes(points) {
    return points.map((point) => this.isWrong(point));
  }

  /** @type {(points: Point[]) => ArrayLike<number>} */
  estimates(points) {
    return points.map(({ x }) => this.estimate(x));
  }

  /** @type {(plane: Plane) => Field} */
  field({ width, height, scales, box }) {
    const place = [0, 0];
    return (left, top) => {
      place[0] = box.x + (left - width / 2) / scales[0];
      place[1] = box.y - (top - height / 2) / scales[1];
      return this.estimate(place) - this.level;
    };
  }
}

/**
 * @typedef {{weights: number[], bias: number, digits?: string[], level?: number}} LinearParameters `digits` holds the
 *   weights and then the bias, where floats cannot.
 */

/** Without the noise of rounding, which is relative to `size`. @type {(value: number, size: number) => Decimal} */
export const tidy = (value, size) =>
  decimal(Math.abs(value) < 1e-14 * size ? 0 : Number(value.toPrecision(12)));

/** A weight for each feature, and a bias. */
export class LinearModel extends Classifier {
  #digits;
  /** @type {boolean | undefined} */
  #isZero;

  /**
   * @param {Setup} settings
   * @param {LinearParameters} numbers
   */
  constructor(settings, { weights, bias, digits, level = 0 }) {
    super(settings, bias);
    this.level = level;
    this.weights = weights;
    this.#digits = digits;
  }

  /** @returns {LinearModel} */
  get line() {
    return this;
  }

  get size() {
    return this.weights.length;
  }

  get ownWeights() {
    return [...this.weights, this.bias];
  }

  get digits() {
    return this.#digits ?? this.ownWeights.map(String);
  }

  get largest() {
    return Math.max(...this.ownWeights.map(Math.abs));
  }

  get decimals() {
    const size = this.settings.isRounded && this.largest;
    const all = size ? this.ownWeights.map((value) => tidy(value, size)) : this.digits.map(decimal);
    return { weights: all.slice(0, -1), bias: all[all.length - 1] };
  }

  parameters() {
    return this.digits;
  }

  /** @param {Step} step */
  next(step) {
    return new LinearModel(this.settings, step);
  }

  /** @type {(to: LinearModel, part: number) => LinearModel} */
  toward(to, part) {
    return new LinearModel(this.settings, {
      weights: along(this.weights, to.weights, part),
      bias: mix(this.bias, to.bias, part),
      level: this.level,
    });
  }

  /** @param {number[]} x */
  estimate(x) {
    return dot(this.inputs(x), this.weights) + this.bias;
  }

  /** @param {number[]} x */
  score(x) {
    // A score that is only noise still decides whether the point is a mistake.
    if (!this.exact) return this.settings.isRounded ? tidy(this.estimate(x), 0) : super.score(x);
    const { weights, bias } = this.decimals;
    return this.exactInputs(x).reduce(
      (sum, input, i) => add(sum, multiply(weights[i], input)),
      bias,
    );
  }

  /** @param {number[]} x */
  side(x, level = 0) {
    if (!this.exact) return super.side(x, level);
    // A start from zero would leave every point in doubt, and decimals are slow.
    this.#isZero ??= !this.weights.some(Boolean) && this.digits.every((text) => text === "0");
    if (this.#isZero && !level) return 0;
    const inputs = this.inputs(x);
    let [estimate, size] = [this.bias - level, Math.abs(this.bias) + Math.abs(level)];
    for (let i = 0; i < inputs.length; i++) {
      estimate += this.weights[i] * inputs[i];
      size += Math.abs(this.weights[i] * inputs[i]);
    }
    const sure = Math.abs(estimate) > 1e-12 * size + 1e-250;
    return sure ? Math.sign(estimate) : sign(add(this.score(x), decimal(-level)));
  }
}

/** @type {(digits: string[], exact?: boolean) => LinearParameters} */
export const parseParameters = (digits, exact = true) => ({
  weights: digits.slice(0, -1).map(Number),
  bias: Number(digits.at(-1)),
  digits: exact ? digits : undefined,
});

/**
 * The line that `parameters` begin with, or without them the settings' start.
 * @type {(settings: Setup, parameters?: string[]) => LinearParameters}
 */
export function initialParameters(settings, parameters) {
  const start = chosenStart(settings, settings.width);
  if (!parameters) return start;
  return parseParameters(parameters.slice(0, start.weights.length + 1), settings.exact);
}

/** @type {(from: Classifier, to: Classifier, part: number) => Classifier} */
export function between(from, to, part) {
  if (part <= 0 || from === to) return from;
  return part >= 1 ? to : from.toward(to, part);
}
