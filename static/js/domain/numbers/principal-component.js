/** Axes for points with many columns that spread them out, and never move in a run. */

import { dot } from "./vectors.js";

const ROUNDS = 25;

/** @type {(vector: number[]) => number[]} */
export function unit(vector) {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

/** @type {(rows: number[][], amounts: number[]) => number[]} */
export function combined(rows, amounts) {
  const sum = rows[0].map(() => 0);
  for (const [i, row] of rows.entries()) {
    for (let column = 0; column < sum.length; column++) sum[column] += amounts[i] * row[column];
  }
  return sum;
}

/**
 * Each row's place along the line between the two classes' means, and along the direction of
 * greatest spread that is perpendicular to it.
 * @type {(rows: number[][], classes: number[]) => number[][]}
 */
export function principalComponent(rows, classes) {
  if (!rows.length) return [];
  const mean = combined(
    rows,
    rows.map(() => 1 / rows.length),
  );
  const centred = rows.map((row) => row.map((value, i) => value - mean[i]));
  const between = unit(combined(centred, classes));
  let direction = mean.map((_value, i) => 2 + Math.sin(i));
  for (let round = 0; round < ROUNDS; round++) {
    const next = combined(
      centred,
      centred.map((row) => dot(row, direction)),
    );
    const along = dot(next, between);
    direction = unit(next.map((value, i) => value - along * between[i]));
  }
  return centred.map((row) => [dot(row, between), dot(row, direction)]);
}
