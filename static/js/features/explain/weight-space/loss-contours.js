/** The contours of the mean loss over the plane of two weights. */

import { traceRegion } from "../../../canvas/contour.js";
import { strokePath } from "../../../canvas/shapes.js";
import { clamp, mix } from "../../../domain/numbers/vectors.js";
import { penaltyOf } from "../../../models/descent/model.js";
import { fillLoops } from "../../plot/plane/boundary.js";

export const MOST_SAMPLED = 200;

/** The loss is worked out at this many nodes to a side, and blended between them. */
const SIDE = 36;

/** Each contour encloses this part of the view. Heights would crowd them where the loss is steep. */
const SHARES = [0.75, 0.5, 0.32, 0.19, 0.1, 0.045, 0.015];

/**
 * The loops of each contour, from the highest down. `points` are at their two features.
 * @type {(camera: import("../../../canvas/camera.js").Camera, points: Point[], bias: number, pointLoss: import("../../../models/descent/model.js").PointLoss, settings: Settings) => number[][][][]}
 */
export function lossContours(camera, points, bias, pointLoss, settings) {
  const count = Math.min(points.length, MOST_SAMPLED);
  const sample = Array.from(
    { length: count },
    (_, i) => points[Math.floor((i * points.length) / count)],
  );
  const pitch = [camera.width, camera.height].map((length) => length / (SIDE - 3));
  const losses = Float64Array.from({ length: SIDE * SIDE }, (_, node) => {
    const [w1, w2] = camera.toPlane([
      ((node % SIDE) - 1) * pitch[0],
      (Math.floor(node / SIDE) - 1) * pitch[1],
    ]);
    let sum = 0;
    for (const { x, y } of sample)
      sum += pointLoss(w1 * x[0] + w2 * x[1] + bias, 2 * y - 1, settings);
    return sum / count + penaltyOf(settings, [w1, w2]);
  });
  /** @type {(left: number, top: number) => number} */
  function lossAt(left, top) {
    const [across, down] = [left / pitch[0], top / pitch[1]].map((at) =>
      clamp(at + 1, 0, SIDE - 1.001),
    );
    const node = Math.floor(down) * SIDE + Math.floor(across);
    const [upper, lower] = [node, node + SIDE].map((i) =>
      mix(losses[i], losses[i + 1], across % 1),
    );
    return mix(upper, lower, down % 1);
  }
  const sorted = losses.toSorted();
  const lowest = losses.indexOf(sorted[0]);
  const hint = [((lowest % SIDE) - 1) * pitch[0], (Math.floor(lowest / SIDE) - 1) * pitch[1]];
  return SHARES.map((share) => {
    const level = sorted[Math.floor(share * sorted.length)];
    return traceRegion(camera, (left, top) => level - lossAt(left, top), [hint], false).loops;
  });
}

/** @type {(ctx: CanvasRenderingContext2D, contours: number[][][][], palette: import("../../../ui/theme.js").Palette) => void} */
export function drawContours(ctx, contours, { second }) {
  for (const loops of contours) {
    ctx.globalAlpha = 0.06;
    fillLoops(ctx, loops, second);
    ctx.globalAlpha = 0.45;
    strokePath(ctx, second, 1);
  }
  ctx.globalAlpha = 1;
}
