/** Cutting shapes with lines. */

/**
 * The part of a convex polygon where `score` is at least 0, and the ends of the cut.
 * @param {number[][]} corners
 * @param {(point: number[]) => number} score Linear in the point.
 */
export function clip(corners, score) {
  /** @type {number[][]} */
  const kept = [];
  /** @type {number[][]} */
  const cut = [];
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const [here, there] = [score(from), score(to)];
    if (here >= 0) kept.push(from);
    if (here >= 0 !== there >= 0) {
      const part = here / (here - there);
      const crossing = from.map((value, axis) => value + (to[axis] - value) * part);
      kept.push(crossing);
      cut.push(crossing);
    }
  });
  return { kept, cut };
}

/**
 * The plot's blue side and the boundary's ends, in pixels. Null if all weights are 0.
 * @param {import("./camera.js").Camera} camera
 * @param {import("../../run/line.js").Line} line
 */
export function sides(camera, { weights, bias }) {
  const largest = Math.max(...weights.map(Math.abs));
  if (!largest) return null;
  const { width, height } = camera;
  const corners = [
    [-2, -2],
    [width + 2, -2],
    [width + 2, height + 2],
    [-2, height + 2],
  ];
  // Dividing by the largest weight keeps tiny weights from underflowing.
  const { kept, cut } = clip(corners, (pixel) => {
    const [x, y] = camera.toPlane(pixel);
    return (weights[0] / largest) * x + (weights[1] / largest) * y + bias / largest;
  });
  return { blue: kept, boundary: cut };
}

/**
 * The largest number up to `limit` that is a power of ten, or one times one of `leads`.
 * @type {(limit: number, leads?: number[]) => number}
 */
export function roundDown(limit, leads = [5, 2]) {
  const exponent = Math.floor(Math.log10(limit));
  return Number(`${leads.find((lead) => lead * 10 ** exponent <= limit) ?? 1}e${exponent}`);
}
