/** Least squares on a few columns. */

import { dot } from "./vectors.js";

/** @type {(values: number[]) => number} */
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/**
 * The line that best gives `y` from `x`, and what it leaves unexplained of each `y`.
 * @type {(x: number[], y: number[]) => {at: (x: number) => number, residuals: number[]}}
 */
function fitLine(x, y) {
  const [meanX, meanY] = [meanOf(x), meanOf(y)];
  const centred = x.map((value) => value - meanX);
  const spread = dot(centred, centred);
  const slope = spread && dot(centred, y) / spread;
  /** @param {number} value */
  const at = (value) => meanY + slope * (value - meanX);
  return { at, residuals: y.map((value, i) => value - at(x[i])) };
}

/**
 * The plane that best gives `y` from `u` and `v`, and the sum of its squared errors.
 * @type {(u: number[], v: number[], y: number[]) => {at: (place: number[]) => number, error: number}}
 */
export function fitPlane(u, v, y) {
  const [fromU, overlap] = [fitLine(u, y), fitLine(u, v)];
  // Where `v` follows from `u`, only rounding is left of it.
  const addsMore = dot(overlap.residuals, overlap.residuals) > 1e-24 * dot(v, v);
  const { at, residuals } = fitLine(addsMore ? overlap.residuals : u, fromU.residuals);
  return {
    at: ([a, b]) => fromU.at(a) + at(addsMore ? b - overlap.at(a) : a),
    error: dot(residuals, residuals),
  };
}
