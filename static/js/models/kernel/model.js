/** The kernel perceptron: a weight α for each training point, and a bias. */

import { Classifier, LinearModel, parseParameters } from "../../domain/classifiers/classifier.js";
import { config } from "../../domain/config.js";
import { memoize } from "../../domain/memoize.js";
import { add, decimal, multiply, sign, toText } from "../../domain/numbers/decimal.js";
import { mix } from "../../domain/numbers/vectors.js";
import { arePlain } from "../../domain/scene/features.js";
import { trainingIndices } from "../../domain/scene/scene.js";
import { defaultSettings } from "../../domain/scene/settings.js";
import { inputCount, scalingOf } from "../../domain/scene/setup.js";
import { gaussianField, polynomialField } from "./field.js";
import { kernelValue, runningScores } from "./running-scores.js";

/** @import { Basis, Term } from "./running-scores.js" */

/** With fewer terms, or fewer terms times points, each score is simply added up. */
const [MANY_TERMS, MANY_PRODUCTS] = [12, 5000];

/** Each step holds only its own changes, so that memory is not points times steps. */
const alphasOf = memoize(6, (/** @type {KernelPerceptron} */ latest) => {
  /** @type {Map<number, string>} */
  const alphas = new Map();
  for (let step = /** @type {KernelPerceptron | null} */ (latest); step; step = step.earlier) {
    for (const [index, alpha] of step.changes) if (!alphas.has(index)) alphas.set(index, alpha);
  }
  return alphas;
});

const termsOf = memoize(6, (/** @type {KernelPerceptron} */ dual) =>
  [...dual.alphas]
    .sort(([a], [b]) => a - b)
    .map(([index, alpha]) => {
      const { x, y } = dual.basis.points[index];
      return { index, alpha, weight: Number(alpha) * (2 * y - 1), centre: dual.inputs(x) };
    }),
);

const primalOf = memoize(6, (/** @type {KernelPerceptron} */ dual) => {
  const { points, settings } = dual.basis;
  let weights = Array.from({ length: inputCount(settings) }, () => decimal(0));
  for (const term of dual.terms) {
    const inputs = dual.exactInputs(points[term.index].x);
    weights = weights.map((sum, i) => add(sum, multiply(signed(term), inputs[i])));
  }
  return new LinearModel(
    settings,
    parseParameters([...weights.map(toText), dual.biasDigits], dual.exact),
  );
});

/** @type {(term: Term) => Decimal} */
const signed = ({ alpha, weight }) => decimal((weight < 0 ? "-" : "") + alpha.replace(/^\+/, ""));

export class KernelPerceptron extends Classifier {
  /**
   * @param {Basis} basis
   * @param {[number, string][]} changes The α, by point, that differ from those of `earlier`.
   * @param {string} bias
   * @param {KernelPerceptron | null} earlier
   */
  constructor(basis, changes, bias, earlier = null) {
    super(basis.settings, Number(bias));
    this.basis = basis;
    this.changes = changes;
    this.biasDigits = bias;
    this.earlier = earlier;
  }

  /** By point, where it is above 0. @returns {Map<number, string>} */
  get alphas() {
    return alphasOf(this);
  }

  /** In row order. @returns {Term[]} */
  get terms() {
    return termsOf(this);
  }

  /** @returns {LinearModel | null} */
  get line() {
    return this.settings.kernel === "linear" ? primalOf(this) : null;
  }

  get size() {
    return 8 * this.changes.length;
  }

  /** @returns {KernelPerceptron} */
  detached() {
    return new KernelPerceptron(this.basis, [...this.alphas], this.biasDigits);
  }

  /**
   * An α follows its point through an edit, unless the point changes colour.
   * @param {Point[]} edited
   */
  parameters(edited) {
    const { points } = this.basis;
    const places = new Map(points.map((point, index) => [point, index]));
    const alphas = trainingIndices(edited).map((index) => {
      // A point that was changed is a new object in its old place.
      const was = places.get(edited[index]) ?? (edited.length === points.length ? index : -1);
      return (points[was]?.y === edited[index].y && this.alphas.get(was)) || "0";
    });
    return [...alphas, this.biasDigits];
  }

  /** @type {(step: Step) => KernelPerceptron} */
  next({ points, alpha, bias, digits = [...alpha, bias].map(String) }) {
    /** @type {[number, string][]} */
    const changes = points.map((row, i) => [this.basis.indices[row], digits[i]]);
    return new KernelPerceptron(this.basis, changes, digits[points.length], this);
  }

  /** @type {(to: KernelPerceptron, part: number) => KernelPerceptron} */
  toward(to, part) {
    const [from, goal] = [this.alphas, to.alphas];
    /** @type {[number, string][]} */
    const alphas = [...new Set([...from.keys(), ...goal.keys()])].map((index) => [
      index,
      String(mix(Number(from.get(index) ?? 0), Number(goal.get(index) ?? 0), part)),
    ]);
    return new KernelPerceptron(this.basis, alphas, String(mix(this.bias, to.bias, part)));
  }

  /** K(x, z). @type {(x: number[], z: number[]) => Decimal} */
  kernel(x, z) {
    if (!this.exact) return decimal(kernelValue(this.inputs(x), this.inputs(z), this.settings));
    const others = this.exactInputs(z);
    const dot = this.exactInputs(x)
      .map((input, i) => multiply(input, others[i]))
      .reduce(add);
    if (this.settings.kernel === "linear") return dot;
    return Array(this.settings.degree)
      .fill(add(dot, decimal(1)))
      .reduce(multiply);
  }

  /** Each term's part of the score, in floats. @param {number[]} x */
  products(x) {
    const inputs = this.inputs(x);
    return this.terms.map(
      ({ weight, centre }) => weight * kernelValue(inputs, centre, this.settings),
    );
  }

  /** @param {number[]} x */
  estimate(x) {
    const inputs = this.inputs(x);
    let sum = 0;
    for (const { weight, centre } of this.terms)
      sum += weight * kernelValue(inputs, centre, this.settings);
    return sum + this.bias;
  }

  /** @param {Point[]} points */
  estimates(points) {
    if (this.terms.length * points.length < MANY_PRODUCTS) return super.estimates(points);
    return runningScores(this, points).sums.map((sum) => sum + this.bias);
  }

  /** @param {Point[]} points */
  mistakes(points) {
    if (this.terms.length * points.length < MANY_PRODUCTS) return super.mistakes(points);
    const { sums, sizes } = runningScores(this, points);
    return points.map((point, i) => {
      const margin = (2 * point.y - 1) * (sums[i] + this.bias) - this.settings.dead_zone;
      const isSure = Math.abs(margin) > 1e-10 * (sizes[i] + Math.abs(this.bias)) + 1e-200;
      return isSure ? margin < 0 : this.isWrong(point);
    });
  }

  /** @param {import("../../domain/classifiers/classifier.js").Plane} plane */
  field(plane) {
    const { kernel, features, width } = this.settings;
    const isQuick = width === 2 && arePlain(features) && this.terms.length >= MANY_TERMS;
    if (isQuick && kernel === "polynomial") return polynomialField(this, plane);
    return (isQuick && kernel === "rbf" && gaussianField(this, plane)) || super.field(plane);
  }

  /** @param {number[]} x */
  score(x) {
    if (!this.exact) return super.score(x);
    return this.terms.reduce(
      (sum, term) =>
        add(sum, multiply(signed(term), this.kernel(x, this.basis.points[term.index].x))),
      decimal(this.biasDigits),
    );
  }

  /** @param {number[]} x */
  side(x, level = 0) {
    const estimate = this.estimate(x) - level;
    if (!this.exact) return Math.sign(estimate);
    const lengths = this.inputs(x).map(Math.abs);
    const size = this.terms.reduce(
      (sum, { weight, centre }) =>
        sum + Math.abs(weight) * kernelValue(lengths, centre.map(Math.abs), this.settings),
      Math.abs(this.bias),
    );
    return Math.abs(estimate) > 1e-10 * size + 1e-200
      ? Math.sign(estimate)
      : sign(add(this.score(x), decimal(-level)));
  }
}

/** @type {ModelType} */
export const type = {
  shapedBy: ["kernel", "degree", "gamma"],
  settingsForData({ points, names }, { standardise }) {
    if (!names) return { gamma: defaultSettings().gamma };
    const { deviation } = scalingOf(points, names.columns.length);
    const spread = deviation.reduce((sum, each) => sum + (standardise ? 1 : each * each), 0);
    return { gamma: Math.min(Number((2 / spread).toPrecision(1)), config().limits.value) };
  },
  begin({ points, settings }, parameters = [String(settings.bias)]) {
    const indices = trainingIndices(points);
    /** @type {[number, string][]} */
    const alphas = parameters.slice(0, -1).map((alpha, row) => [indices[row], alpha]);
    const support = alphas.filter(([, alpha]) => Number(alpha));
    return new KernelPerceptron(
      { points, settings, indices },
      support,
      parameters[parameters.length - 1],
    );
  },
  accepts: (parameters) => parameters.slice(0, -1).every((alpha) => alpha >= 0),
};
