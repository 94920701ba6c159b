/** The perceptron: a weight for each feature, and a bias. */
import { add, decimal, multiply, sign } from "../numbers/decimal.js";
import { chosenStart } from "../scene/scene.js";
import { Classifier, mix } from "./classifier.js";

/**
 * @typedef {import("./setup.js").Setup} Setup
 * @typedef {{weights: number[], bias: number, digits?: string[]}} Numbers `digits` holds the
 *   weights and then the bias, where floats cannot.
 */

export class Line extends Classifier {
  #digits;

  /**
   * @param {Setup} settings
   * @param {Numbers} numbers
   */
  constructor(settings, { weights, bias, digits }) {
    super(settings, bias, settings.arithmetic === "exact");
    this.weights = weights;
    this.#digits = digits;
  }

  /** @returns {Line} */
  get line() {
    return this;
  }

  get size() {
    return this.weights.length;
  }

  /** The weights, and then the bias. */
  get digits() {
    return this.#digits ?? [...this.weights, this.bias].map(String);
  }

  get decimals() {
    const all = this.digits.map(decimal);
    return { weights: all.slice(0, -1), bias: all[all.length - 1] };
  }

  parameters() {
    return this.digits;
  }

  /** @param {import("../run/api.js").ReplyStep} step */
  next(step) {
    return new Line(this.settings, step);
  }

  /** @type {(to: Line, part: number) => Line} */
  toward(to, part) {
    return new Line(this.settings, {
      weights: this.weights.map((weight, i) => mix(weight, to.weights[i], part)),
      bias: mix(this.bias, to.bias, part),
    });
  }

  /** @param {number[]} x */
  estimate(x) {
    return this.inputs(x).reduce((sum, input, i) => sum + this.weights[i] * input, 0) + this.bias;
  }

  /** @param {number[]} x */
  score(x) {
    if (!this.exact) return super.score(x);
    const { weights, bias } = this.decimals;
    return this.exactInputs(x).reduce(
      (sum, input, i) => add(sum, multiply(weights[i], input)),
      bias,
    );
  }

  /** @param {number[]} x */
  side(x) {
    const inputs = this.inputs(x);
    let [estimate, size] = [this.bias, Math.abs(this.bias)];
    for (let i = 0; i < inputs.length; i++) {
      estimate += this.weights[i] * inputs[i];
      size += Math.abs(this.weights[i] * inputs[i]);
    }
    const sure = Math.abs(estimate) > 1e-12 * size + 1e-250;
    return sure ? Math.sign(estimate) : sign(this.score(x));
  }
}

/** @type {(digits: string[], exact?: boolean) => Numbers} */
export const numbersOf = (digits, exact = true) => ({
  weights: digits.slice(0, -1).map(Number),
  bias: Number(digits.at(-1)),
  digits: exact ? digits : undefined,
});

/**
 * The line that `parameters` begin with, or without them the settings' start.
 * @type {(settings: Setup, parameters?: string[]) => Numbers}
 */
export function firstNumbers(settings, parameters) {
  const start = chosenStart(settings, settings.width);
  if (!parameters) return start;
  return numbersOf(parameters.slice(0, start.weights.length + 1), settings.arithmetic === "exact");
}

/** @type {import("./classifier.js").Kind} */
export const perceptron = {
  uses: () => ["start", "weights", "arithmetic"],
  begin: ({ settings }, parameters) => new Line(settings, firstNumbers(settings, parameters)),
};
