/** The weight arrow, which is perpendicular to the line. */

import { roundDown } from "../../../canvas/geometry.js";
import { arrow, drawText } from "../../../canvas/shapes.js";
import { formatNumber } from "../../../domain/numbers/format.js";
import { along, clamp } from "../../../domain/numbers/vectors.js";

/** @import { Camera } from "../../../canvas/camera.js" */

/**
 * The largest round factor at which arrows from `tail` stay in sight all through the run.
 * @type {(camera: Camera, tail: number[], extent: number[][]) => number}
 */
function magnification({ box }, tail, extent) {
  const shortSide = Math.min(box.width, box.height);
  const limits = [
    [box.x, box.width],
    [box.y, box.height],
  ].flatMap(([centre, length], axis) =>
    extent[axis].map((weight) => {
      const toEdge = length / 2 + Math.sign(weight) * (centre - tail[axis]);
      return clamp(0.85 * toEdge, 0.15 * shortSide, 0.5 * shortSide) / Math.abs(weight);
    }),
  );
  return roundDown(Math.min(...limits, 1e300), [8, 6, 5, 4, 3, 2, 1.5]);
}

/**
 * The weights, and an update's correction added to the old weights tip to tail, after any penalty
 * has shrunk them. Weights and points differ in size, so the arrows are magnified by a round factor, which the label gives.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Camera} camera
 * @param {import("../../../ui/theme.js").Palette} palette
 * @param {import("../../../state/run/tween.js").Tweened} tweened
 * @param {{extent: number[][], ink?: string, before?: string, correction: string, points: number[][] | null}} style
 *   `points` holds the pixels of the points that the label must not cover, or null for no label.
 * @returns {number[] | undefined} The label's pixel.
 */
export function drawArrows(ctx, camera, palette, { model, update, growth }, style) {
  const { extent, ink = palette.ink, before = palette.muted, correction, points } = style;
  const tail = camera.shows([0, 0]) ? [0, 0] : [camera.box.x, camera.box.y];
  const factor = magnification(camera, tail, extent);
  /** @type {(model: Classifier) => number[]} */
  const tipOf = ({ line }) =>
    camera.toPixel(tail.map((value, i) => value + (line?.weights[i] ?? 0) * factor));
  const [from, tip] = [camera.toPixel(tail), tipOf(model)];
  const avoided = [...(points ?? [])];
  if (update) {
    const [was, now] = [tipOf(update.before), tipOf(update.after)];
    arrow(ctx, from, was, before, 1.3);
    const shrunk = along(from, was, update.shrink);
    arrow(ctx, was, shrunk, palette.second, 2.2);
    arrow(ctx, shrunk, along(shrunk, now, growth), correction, 2.2);
    for (let part = 0; part <= 1; part += 1 / 32) avoided.push(along(shrunk, now, part));
  }
  arrow(ctx, from, tip, ink, 2.2);
  const length = Math.hypot(tip[0] - from[0], tip[1] - from[1]);
  if (length < 1 || !points) return;
  const text = factor === 1 ? "w" : `${formatNumber(factor)}·w`;
  const [dx, dy] = tip.map((value, i) => (value - from[i]) / length);
  const half = 3.5 * text.length;
  /** @type {(spot: number[]) => boolean} */
  const isInside = ([x, y]) =>
    Math.min(x - half - 24, camera.width - x - half, y - 8, camera.height - y - 26) > 0;
  const spots = [1, 1.6, 2.4].flatMap((far) =>
    [0, 1, -1, 2, -2].map((eighths) => {
      const angle = Math.atan2(dy, dx) + (eighths * Math.PI) / 4;
      return [tip[0] + far * Math.cos(angle) * (10 + half), tip[1] + far * Math.sin(angle) * 15];
    }),
  );
  const beside = spots
    .filter(isInside)
    .find(([x, y]) =>
      avoided.every(([left, top]) => Math.abs(left - x) > half + 7 || Math.abs(top - y) > 13),
    );
  if (!beside) return;
  drawText(ctx, text, beside, { colour: palette.ink, font: "600 12px", halo: palette.surface });
  return beside;
}
