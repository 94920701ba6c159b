/** The part of the plane that the plot must show. A wider or taller plot shows more around it. */
import { signal } from "../../vendor/signals.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box `x`, `y` is its centre. */

/** @type {Box} */
const BLANK = { x: 0, y: 0, width: 10, height: 10 };
const PADDING = 1.25;
export const WIDEST = 1e10;

export const view = signal(BLANK);

/** From where the 3-D view is seen: its turn and tilt, in degrees. Null shows the plane. */
export const lift = signal(/** @type {number[] | null} */ (null));

/**
 * Narrower than this, floats could no longer tell neighbouring pixels apart.
 * @type {(x: number, y: number) => number}
 */
export const narrowestAt = (x, y) => Math.max(1e-100, 1e-11 * Math.hypot(x, y));

/**
 * A box around the points. It takes in the origin, where the weight arrow starts, if that is near.
 * @type {(points: import("./scene.js").Point[]) => Box}
 */
export function boxAround(points) {
  if (!points.length) return BLANK;
  const ranges = [0, 1].map((axis) =>
    points.reduce(
      ([low, high], { x }) => [Math.min(low, x[axis]), Math.max(high, x[axis])],
      [Infinity, -Infinity],
    ),
  );
  const spread = Math.max(...ranges.map(([low, high]) => high - low));
  const originIsNear = !spread || ranges.every(([low, high]) => Math.max(low, -high) <= spread);
  const [[left, right], [bottom, top]] = ranges.map(([low, high]) =>
    originIsNear ? [Math.min(low, 0), Math.max(high, 0)] : [low, high],
  );
  const [x, y] = [(left + right) / 2, (bottom + top) / 2];
  if (left === right && bottom === top) return BLANK;
  // A handful of points gets more room, since the line swings wide of them.
  const padding = points.length <= 8 ? 2 : PADDING;
  /** @type {(length: number) => number} */
  const padded = (length) => Math.max(length * padding, narrowestAt(x, y));
  return { x, y, width: padded(right - left), height: padded(top - bottom) };
}
