/** Boxes in the plane, which say what a plot must show. */

import { rangesOf } from "../numbers/vectors.js";

/**
 * @typedef {{x: number, y: number, width: number, height: number, stretched?: boolean}} Box `x`, `y`
 *   is its centre. A stretched box fills the plot, with a scale of its own for each axis.
 */

/**
 * Around the origin, the first update would already separate most layouts of two clusters.
 * @type {Box}
 */
export const BLANK = { x: 2, y: 2, width: 5, height: 5 };
/** With other than two columns, the view is a part of a frame that follows the points. This is all of it. @type {Box} */
const WHOLE_FRAME = { x: 0, y: 0, width: 1, height: 1, stretched: true };
const PADDING = 1.25;

/** Columns whose ranges differ by more than this are not readable at one scale. */
const MOST_UNEQUAL = 10;
export const WIDEST = 1e10;

/**
 * Narrower than this, floats could no longer tell neighbouring pixels apart.
 * @type {(x: number, y: number) => number}
 */
export const narrowestAt = (x, y) => Math.max(1e-100, 1e-11 * Math.hypot(x, y));

/** @type {(ranges: number[][]) => Box} */
export function stretchedAround(ranges) {
  const [x, y] = ranges.map(([low, high]) => (low + high) / 2);
  const [width, height] = ranges.map(([low, high]) =>
    Math.max((high - low) * PADDING || 2, narrowestAt(low, 0)),
  );
  return { x, y, width, height, stretched: true };
}

/**
 * A box around the points. It takes in the origin, where the weight arrow starts, if that is near.
 * @type {(points: Point[]) => Box}
 */
export function boxAround(points) {
  if (!points.length) return BLANK;
  if (points[0].x.length !== 2) return WHOLE_FRAME;
  const places = points.map(({ x }) => x);
  const ranges = rangesOf(places);
  const [least, spread] = ranges.map(([low, high]) => high - low).sort((a, b) => a - b);
  if (least && spread > MOST_UNEQUAL * least) return stretchedAround(ranges);
  const originIsNear = !spread || ranges.every(([low, high]) => Math.max(low, -high) <= spread);
  const [[left, right], [bottom, top]] = ranges.map(([low, high]) =>
    originIsNear ? [Math.min(low, 0), Math.max(high, 0)] : [low, high],
  );
  const [x, y] = [(left + right) / 2, (bottom + top) / 2];
  if (left === right && bottom === top) return { ...BLANK, x, y };
  // A handful of points gets more room, since the line swings wide of them.
  const padding = points.length <= 8 ? 2 : PADDING;
  /** @type {(length: number) => number} */
  const padded = (length) => Math.max(length * padding, narrowestAt(x, y));
  return { x, y, width: padded(right - left), height: padded(top - bottom) };
}
