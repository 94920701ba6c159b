/** Fisher's discriminants: the two axes along which many classes lie furthest apart for their spread. */

import { combined, unit } from "./principal-component.js";
import { dot } from "./vectors.js";

const ROUNDS = 200;

/** Added to each column's spread within the classes, as a part of its whole spread, since it may have none. */
const RIDGE = 0.05;

/** The lower triangle L of a positive definite matrix L·Lᵀ. @type {(matrix: number[][]) => number[][]} */
function cholesky(matrix) {
  /** @type {number[][]} */
  const lower = [];
  for (const [i, row] of matrix.entries()) {
    const start = solved(lower, row.slice(0, i));
    lower.push([...start, Math.sqrt(row[i] - dot(start, start))]);
  }
  return lower;
}

/** The x for which L·x is the vector. @type {(lower: number[][], vector: number[]) => number[]} */
function solved(lower, vector) {
  /** @type {number[]} */
  const x = [];
  for (const [i, value] of vector.entries()) x.push((value - dot(x, lower[i])) / lower[i][i]);
  return x;
}

/** @type {(rows: number[][]) => number[]} */
const meanOf = (rows) =>
  combined(
    rows,
    rows.map(() => 1 / rows.length),
  );

/** Each row's place along the two. @type {(rows: number[][], classes: number[]) => number[][]} */
export function discriminants(rows, classes) {
  if (!rows.length) return [];
  const mean = meanOf(rows);
  const spreads = meanOf(rows.map((row) => row.map((value, i) => (value - mean[i]) ** 2)));
  const scaled = rows.map((row) =>
    // A constant column differs from its mean by rounding alone.
    row.map((value, i) =>
      spreads[i] > 1e-24 * mean[i] ** 2 ? (value - mean[i]) / Math.sqrt(spreads[i]) : 0,
    ),
  );
  const groups = [...new Set(classes)].map((y) => scaled.filter((_row, i) => classes[i] === y));
  const means = groups.map(meanOf);
  const residues = groups.flatMap((group, y) =>
    group.map((row) => row.map((value, i) => value - means[y][i])),
  );
  const within = mean.map((_value, i) =>
    combined(
      residues,
      residues.map((row) => row[i] / rows.length),
    ).map((value, j) => value + (i === j ? RIDGE : 0)),
  );
  // Once the spread within the classes is round, the axes are the means' principal components.
  const lower = cholesky(within);
  const centres = means.map((centre) => solved(lower, centre));
  /** @type {(beside: number[]) => number[]} */
  const widest = (beside) => {
    let direction = mean.map((_value, i) => 2 + Math.sin(i));
    for (let round = 0; round < ROUNDS; round++) {
      const next = combined(
        centres,
        centres.map((centre, y) => groups[y].length * dot(centre, direction)),
      );
      const along = dot(next, beside);
      direction = unit(next.map((value, i) => value - along * beside[i]));
    }
    return direction;
  };
  const first = widest(mean.map(() => 0));
  const second = widest(first);
  return scaled.map((row) => solved(lower, row)).map((row) => [dot(row, first), dot(row, second)]);
}
