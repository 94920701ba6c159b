/** Evaluates a line for drawing and explaining. Tests hold it to the core, which does the training. */
import { add, decimal, multiply, sign } from "../numbers/decimal.js";

/**
 * @typedef {object} Line
 * @property {number[]} weights
 * @property {number} bias
 * @property {string[]} [digits] The weights and then the bias, where floats cannot hold them.
 *
 * @typedef {Pick<import("../scene/settings.js").Settings, "arithmetic" | "tie">} Rules
 * @typedef {import("../numbers/decimal.js").Decimal} Decimal
 */

const PREDICTION_AT_ZERO = { positive: 1, negative: -1, mistake: 0 };

/** @type {(line: Line) => string[]} */
export const digitsOf = (line) => line.digits ?? [...line.weights, line.bias].map(String);

/** @type {(line: Line) => {weights: Decimal[], bias: Decimal}} */
export function exactly(line) {
  const all = digitsOf(line).map(decimal);
  return { weights: all.slice(0, -1), bias: all[all.length - 1] };
}

/** @type {(line: Line, x: number[]) => number} */
const floatScore = ({ weights, bias }, x) =>
  weights.reduce((sum, weight, column) => sum + weight * x[column], 0) + bias;

/** @type {(line: Line, x: number[], rules: Rules) => Decimal} */
export function score(line, x, { arithmetic }) {
  if (arithmetic === "float") return decimal(floatScore(line, x));
  const { weights, bias } = exactly(line);
  return weights.reduce((sum, weight, i) => add(sum, multiply(weight, decimal(x[i]))), bias);
}

/**
 * +1 for blue, −1 for red, and 0 for a tie that is wrong for both.
 * @type {(line: Line, x: number[], rules: Rules) => number}
 */
export function predict(line, x, rules) {
  const estimate = floatScore(line, x);
  const size = line.weights.reduce((sum, weight, i) => sum + Math.abs(weight * x[i]), 0);
  const sure = Math.abs(estimate) > 1e-12 * (size + Math.abs(line.bias)) + 1e-250;
  const side = sure ? Math.sign(estimate) : sign(score(line, x, rules));
  return side || PREDICTION_AT_ZERO[rules.tie];
}

/** @type {(line: Line, point: import("../scene/scene.js").Point, rules: Rules) => boolean} */
export const isWrong = (line, { x, y }, rules) => predict(line, x, rules) !== 2 * y - 1;

/**
 * The line `part` of the way from one to another.
 * @type {(from: Line, to: Line, part: number) => Line}
 */
export function between(from, to, part) {
  if (part <= 0) return from;
  if (part >= 1) return to;
  return {
    weights: from.weights.map((weight, i) => weight + (to.weights[i] - weight) * part),
    bias: from.bias + (to.bias - from.bias) * part,
  };
}
