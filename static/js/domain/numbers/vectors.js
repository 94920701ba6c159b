/** Small sums on numbers and vectors. */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(from: number, to: number, part: number) => number} */
export const mix = (from, to, part) => from + (to - from) * part;

/** @type {(from: number[], to: number[], part: number) => number[]} */
export const along = (from, to, part) => from.map((value, i) => mix(value, to[i], part));

/** @type {(a: number[], b: number[]) => number} */
export function dot(a, b) {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** The lowest and highest value along each axis. @type {(places: number[][], axes?: number[]) => number[][]} */
export const rangesOf = (places, axes = [0, 1]) =>
  axes.map((axis) =>
    places.reduce(
      ([low, high], x) => [Math.min(low, x[axis]), Math.max(high, x[axis])],
      places.length ? [Infinity, -Infinity] : [0, 0],
    ),
  );
