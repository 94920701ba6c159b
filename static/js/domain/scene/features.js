/** What a model sees of a point, as in the core. */

import { decimal, multiply } from "../numbers/decimal.js";
import { clamp } from "../numbers/vectors.js";

/**
 * @typedef {Settings["features"]} Features Null stands for the point's own columns.
 * @typedef {NonNullable<Features>[number]} Feature
 * @typedef {{mean: number[], deviation: number[]}} Scaling
 */

/** Each feature is a product of some of x1, x2, sin(x1) and sin(x2). */
const FACTORS = {
  x1: [0],
  x2: [1],
  "x1*x2": [0, 1],
  "x1^2": [0, 0],
  "x2^2": [1, 1],
  "sin(x1)": [2],
  "sin(x2)": [3],
};

export const FEATURES = /** @type {Feature[]} */ (Object.keys(FACTORS));
export const PLAIN = FEATURES.slice(0, 2);

/** To six decimals, with halves going to the even one, as numpy rounds. @type {(value: number) => number} */
function rounded(value) {
  const near = Math.round(value * 1e6);
  return (near - value * 1e6 === 0.5 ? near - Math.abs(near % 2) : near) / 1e6;
}

/** @type {(x: number[], scaling: Scaling | null, exact: boolean) => number[]} */
export function standardised(x, scaling, exact) {
  if (!scaling) return x;
  return x.map((value, i) => {
    const z = clamp((value - scaling.mean[i]) / scaling.deviation[i], -1e9, 1e9);
    return exact ? rounded(z) : z;
  });
}

/** @type {(x: number[], factor: number, exact: boolean) => number} */
function input(x, factor, exact) {
  if (factor < 2) return x[factor];
  const sine = Math.sin(x[factor - 2]);
  return exact ? rounded(sine) : sine;
}

/**
 * In exact arithmetic, sines are rounded to six decimals.
 * @type {(x: number[], features: Features, exact: boolean) => number[]}
 */
export const floatFeatures = (x, features, exact) =>
  features?.map((name) => FACTORS[name].reduce((all, i) => all * input(x, i, exact), 1)) ?? x;

/** @type {(x: number[], features: Features) => Decimal[]} */
export const exactFeatures = (x, features) =>
  features?.map((name) => FACTORS[name].map((i) => decimal(input(x, i, true))).reduce(multiply)) ??
  x.map(decimal);

/** @type {(features: Features) => boolean} */
export const arePlain = (features) => !features || String(features) === String(PLAIN);

/**
 * The setting that chooses these features, in their usual order.
 * @type {(chosen: Feature[]) => Features}
 */
export function featureSetting(chosen) {
  const ordered = FEATURES.filter((name) => chosen.includes(name));
  return arePlain(ordered) ? null : ordered;
}
