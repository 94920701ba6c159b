/** Holding back a seeded share of any points for testing. */

import { permutation } from "../numbers/rng.js";

/** The stream that the real data sets are shuffled by, so that the same rows get the same share. */
const STREAM = 2 ** 31 + 1;

/**
 * The points keep their order, and at least one is left to learn from.
 * @type {(points: Point[], share: number, seed: number) => Point[]}
 */
export function withTestShare(points, share, seed) {
  const wanted = points.length * share;
  // A half goes to the even number, as in the presets.
  const count = Math.round(wanted) - Number(wanted % 2 === 0.5);
  const held = new Set(
    permutation(seed, STREAM, points.length).slice(Math.max(1, points.length - count)),
  );
  return points.map((point, index) => ({ ...point, test: held.has(index) }));
}
