/** A linear machine: a line for each class. */

import { LinearModel } from "../../domain/classifiers/classifier.js";
import { draws } from "../../domain/numbers/rng.js";
import { along } from "../../domain/numbers/vectors.js";
import { rowsOf } from "../../domain/scene/scene.js";
import { descends } from "../../domain/scene/settings.js";
import { inputCount } from "../../domain/scene/setup.js";
import { DescentLine, penaltyOf } from "../descent/model.js";
import { pointLoss } from "../logistic/model.js";
import { highest, Multiclass } from "./multiclass.js";

/**
 * @typedef {{weights: number[][], bias: number[], digits?: string[]}} Matrix As a step has it. `digits`
 *   holds each class's weights and then its bias, where floats cannot.
 */

/** @type {(a: unknown[], b: unknown[]) => boolean} */
const areEqual = (a, b) => a.length === b.length && a.every((value, i) => value === b[i]);

export class LinearMachine extends Multiclass {
  #digits;
  /** @type {LinearModel[] | undefined} */
  #lines;
  /** @type {number[] | undefined} */
  #largest;

  /**
   * @param {Setup} settings
   * @param {Matrix} numbers
   */
  constructor(settings, { weights, bias, digits }) {
    super(settings);
    this.rows = weights;
    this.biases = bias;
    this.#digits = digits;
  }

  get classLines() {
    const { settings } = this;
    const digits = this.#digits && rowsOf(this.#digits, this.rows.length);
    this.#lines ??= this.rows.map((weights, y) => {
      const numbers = { weights, bias: this.biases[y], digits: digits?.[y] };
      return descends(settings)
        ? new DescentLine(settings, numbers, pointLoss)
        : new LinearModel(settings, numbers);
    });
    return this.#lines;
  }

  get size() {
    return this.rows.length * (this.rows[0].length + 8);
  }

  get ownWeights() {
    /** @type {number[]} */
    const all = [];
    for (let y = 0; y < this.rows.length; y++) {
      for (const weight of this.rows[y]) all.push(weight);
      all.push(this.biases[y]);
    }
    return all;
  }

  get digits() {
    return this.#digits ?? this.ownWeights.map(String);
  }

  parameters() {
    return this.digits;
  }

  /** @param {Point[]} points */
  loss(points) {
    return super.loss(points) + penaltyOf(this.settings, this.rows.flat());
  }

  /** Whether it has just these numbers. @param {Matrix} numbers */
  holds({ weights, bias, digits }) {
    return (
      areEqual(this.biases, bias) &&
      this.rows.every((row, y) => areEqual(row, weights[y])) &&
      areEqual(this.#digits ?? [], digits ?? [])
    );
  }

  /** @param {Step} step */
  next(step) {
    return new LinearMachine(this.settings, matrixIn(step));
  }

  /** @type {(to: LinearMachine, part: number) => LinearMachine} */
  toward(to, part) {
    return new LinearMachine(this.settings, {
      weights: this.rows.map((row, y) => along(row, to.rows[y], part)),
      bias: along(this.biases, to.biases, part),
    });
  }

  /** @param {number[]} inputs */
  #sums(inputs) {
    return this.rows.map((row, y) => {
      let sum = 0;
      for (let i = 0; i < row.length; i++) sum += row[i] * inputs[i];
      return sum + this.biases[y];
    });
  }

  /** @param {number[]} x */
  classEstimates(x) {
    return this.#sums(this.inputs(x));
  }

  /** @param {number[]} x */
  classScores(x) {
    return this.classLines.map((line) => line.score(x));
  }

  /** Only scores that floats cannot tell from the highest are worked out in decimals. @param {number[]} x */
  winners(x) {
    const inputs = this.inputs(x);
    const scores = this.#sums(inputs);
    this.#largest ??= [this.rows.flat(), this.biases].map((all) => Math.max(...all.map(Math.abs)));
    const [weight, bias] = this.#largest;
    let [size, top] = [bias, -Infinity];
    for (const input of inputs) size += weight * Math.abs(input);
    for (const score of scores) if (score > top) top = score;
    const least = top - (this.exact ? 1e-12 * size + 1e-250 : 0);
    /** @type {number[]} */
    const near = [];
    for (let y = 0; y < scores.length; y++) if (scores[y] >= least) near.push(y);
    if (near.length === 1 || !this.exact) return near;
    const lines = this.classLines;
    const isLevel = near.every((y) => this.#kinds[y] === this.#kinds[near[0]]);
    return isLevel ? near : highest(near.map((y) => lines[y].score(x))).map((i) => near[i]);
  }

  /** @type {string[] | undefined} */
  #written;

  /** The same for classes whose lines are alike. */
  get #kinds() {
    this.#written ??= this.classLines.map(({ digits }) => String(digits));
    return this.#written;
  }

  /** @param {Point} point */
  isFaulty(point) {
    if (this.settings.multiclass !== "one_vs_rest") return this.isWrong(point);
    return this.classLines.some((line, y) => line.isWrong({ ...point, y: Number(y === point.y) }));
  }
}

/** @type {(step: Pick<Step, "weights" | "bias" | "digits">) => Matrix} */
export const matrixIn = (step) => /** @type {Matrix} */ (/** @type {unknown} */ (step));

/** @type {(settings: Setup, digits: string[], exact?: boolean) => Matrix} */
export function parseMatrix({ class_count }, digits, exact = true) {
  const rows = rowsOf(digits.map(Number), class_count);
  return {
    weights: rows.map((row) => row.slice(0, -1)),
    bias: rows.map((row) => row[row.length - 1]),
    digits: exact ? digits : undefined,
  };
}

/** How many numbers a matrix has. @param {Setup} settings */
export const matrixSize = (settings) => settings.class_count * (inputCount(settings) + 1);

/**
 * The matrix that `parameters` begin with, or without them the settings' start. A random one
 * repeats the core's draw.
 * @type {(settings: Setup, parameters?: string[]) => Matrix}
 */
export function initialMatrix(settings, parameters) {
  const { class_count: count, start, seed, weights, learn_bias } = settings;
  const size = matrixSize(settings);
  if (parameters) return parseMatrix(settings, parameters.slice(0, size), settings.exact);
  const bias = settings.biases ?? Array(count).fill(settings.bias);
  if (start === "given")
    return { weights: rowsOf(weights ?? Array(size - count).fill(0), count), bias };
  const drawn = rowsOf(
    draws(seed, 0, size).map((word) => ((word % 201) - 100) / 100),
    count,
  );
  return {
    weights: drawn.map((row) => row.slice(1)),
    bias: learn_bias ? drawn.map(([own]) => own) : bias,
  };
}

/** @type {ModelType["begin"]} */
export const beginMachine = ({ settings }, parameters) =>
  new LinearMachine(settings, initialMatrix(settings, parameters));
