/** Holding back a seeded share of any points for testing. */

import { permutation } from "../numbers/rng.js";

/** The stream that the real data sets are shuffled by, so that the same rows get the same share. */
const STREAM = 2 ** 31 + 1;

/** The rows, with each class spread evenly from the start to the end. @type {(points: Point[], rows: number[]) => number[]} */
function spread(points, rows) {
  const places = Array(rows.length);
  for (const y of new Set(points.map(({ y }) => y))) {
    const own = rows.filter((row) => points[row].y === y);
    for (const [rank, row] of own.entries()) places[row] = rank / (own.length - 1 || 1);
  }
  return rows.toSorted((a, b) => places[a] - places[b]);
}

/**
 * Of more than two classes, each gives its share. The points keep their order, and at least one is left to learn from.
 * @type {(points: Point[], share: number, seed: number) => Point[]}
 */
export function withTestShare(points, share, seed) {
  const wanted = points.length * share;
  // A half goes to the even number, as in the presets.
  const count = Math.round(wanted) - Number(wanted % 2 === 0.5);
  const rows = permutation(seed, STREAM, points.length);
  const order = points.some(({ y }) => y > 1) ? spread(points, rows) : rows;
  const held = new Set(order.slice(Math.max(1, points.length - count)));
  return points.map((point, index) => ({ ...point, test: held.has(index) }));
}
