/** Quick ways to draw a kernel model of two columns, whose cost at a pixel does not grow with its terms. */

import { clamp } from "../../domain/numbers/vectors.js";

/** @import { Plane, Field } from "../../domain/classifiers/classifier.js" */
/** @import { Dual } from "./running-scores.js" */

/** In pixels: between a grid's nodes, and how far it reaches past the plot. */
const [FINEST, COARSEST, MARGIN, PANNING_MARGIN] = [3, 14, 12, 100];

/** The score's terms collected by their powers of the two inputs. @type {(model: Dual, plane: Plane) => Field} */
export function polynomialField(model, plane) {
  const { degree } = model.settings;
  const factorials = [1, 1, 2, 6, 24, 120];
  const coefficients = Array.from({ length: degree + 1 }, (_row, i) =>
    Array(degree + 1 - i).fill(0),
  );
  for (const { weight, centre } of model.terms) {
    for (let i = 0, across = weight; i <= degree; i++, across *= centre[0])
      for (let j = 0, both = across; i + j <= degree; j++, both *= centre[1])
        coefficients[i][j] +=
          (both * factorials[degree]) / factorials[i] / factorials[j] / factorials[degree - i - j];
  }
  return (left, top) => {
    const [x, y] = model.inputs(plane.toPlane([left, top]));
    let sum = 0;
    for (let i = degree; i >= 0; i--)
      sum = sum * x + coefficients[i].reduceRight((rest, each) => rest * y + each, 0);
    return sum + model.bias;
  };
}

/** The latest grids, which a short pan does not leave. @type {{model: Dual, scales: string, corner: number[], size: number[], field: Field}[]} */
let grids = [];

/** Null if the Gaussians are too narrow for a grid. @type {(model: Dual, plane: Plane) => Field | null} */
export function gaussianField(model, plane) {
  const scales = String(plane.scales);
  const size = [plane.width, plane.height];
  const own = grids.filter((grid) => grid.model === model && grid.scales === scales);
  for (const grid of own) {
    const shift = plane.toPixel(grid.corner);
    if (shift.every((at, axis) => at <= -MARGIN && at + grid.size[axis] >= size[axis] + MARGIN))
      return (left, top) => grid.field(left - shift[0], top - shift[1]);
  }
  const margin = own.length ? PANNING_MARGIN : MARGIN;
  const outer = size.map((length) => length + 2 * margin);
  const field = gaussianGrid(model, plane, margin);
  if (!field) return null;
  const corner = plane.toPlane([-margin, -margin]);
  grids = [{ model, scales, corner, size: outer, field }, ...grids.slice(0, 3)];
  return (left, top) => field(left + margin, top + margin);
}

/**
 * A Gaussian is a product of one along each axis, so a grid of them costs a multiplication a node.
 * Between nodes it gives ln(blue terms / red terms), which has the score's sign and stays smooth
 * even far from every point. Its pixels are counted from its own corner.
 * @type {(model: Dual, plane: Plane, margin: number) => Field | null}
 */
function gaussianGrid(model, plane, margin) {
  const { gamma, scaling } = model.settings;
  const spreads = plane.scales.map(
    (scale, axis) => (scale * (scaling?.deviation[axis] ?? 1)) / Math.sqrt(2 * gamma),
  );
  const gap = Math.min(Math.min(...spreads) / (model.terms.length > 300 ? 3 : 5), COARSEST);
  if (!(gap >= FINEST / 3)) return null;
  const pitch = Math.max(gap, FINEST);
  const [xs, ys] = [plane.width, plane.height].map((length, axis) =>
    Float64Array.from(
      { length: Math.ceil((length + 2 * margin) / pitch) + 1 },
      (_node, i) => model.inputs(plane.toPlane([i * pitch - margin, i * pitch - margin]))[axis],
    ),
  );
  const [columns, rows] = [xs.length, ys.length];
  const [red, blue] = [-model.bias, model.bias].map((part) =>
    new Float64Array(columns * rows).fill(Math.max(part, 0)),
  );
  const across = new Float64Array(columns);
  for (const { weight, centre } of model.terms) {
    const sums = weight > 0 ? blue : red;
    for (let i = 0; i < columns; i++) across[i] = Math.exp(-gamma * (xs[i] - centre[0]) ** 2);
    for (let row = 0; row < rows; row++) {
      const up = Math.abs(weight) * Math.exp(-gamma * (ys[row] - centre[1]) ** 2);
      if (up)
        for (let i = 0, node = row * columns; i < columns; i++) sums[node + i] += up * across[i];
    }
  }
  const odds = blue.map((sum, node) => clamp(Math.log(sum / red[node]) || 0, -700, 700));
  return (left, top) => {
    const x = clamp(left / pitch, 0, columns - 1.001);
    const y = clamp(top / pitch, 0, rows - 1.001);
    const node = Math.floor(y) * columns + Math.floor(x);
    const upper = odds[node] + (odds[node + 1] - odds[node]) * (x % 1);
    const lower =
      odds[node + columns] + (odds[node + columns + 1] - odds[node + columns]) * (x % 1);
    return upper + (lower - upper) * (y % 1);
  };
}
