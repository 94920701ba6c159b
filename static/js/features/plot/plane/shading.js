/** What is shaded over the two sides: probabilities, the dead zone, a slice's patches, and the miss of a target line. */

import { clip, sides } from "../../../canvas/geometry.js";
import { discs, drawText, stroke } from "../../../canvas/shapes.js";
import { Classifier, LinearModel } from "../../../domain/classifiers/classifier.js";
import { memoize } from "../../../domain/memoize.js";
import { along } from "../../../domain/numbers/vectors.js";
import { flattened, seesPlane } from "../../../domain/scene/setup.js";
import { numbered } from "../../../domain/scene/symbols.js";
import { presenter } from "../../../models/presenters.js";
import { scene } from "../../../state/run/player.js";
import { drawnModel } from "../../../state/run/tween.js";
import { showsUnitLines } from "../../../state/screen/selection.js";
import { palette } from "../../../ui/theme.js";
import { drawBoundary, fillLoops, outlineOf } from "./boundary.js";
import { onPlot, places, showsSlice } from "./projection.js";
import { camera } from "./viewport.js";

/** The shade deepens at each of these probabilities. */
export const LEVELS = [0.6, 0.7, 0.8, 0.9, 0.99].map((chance) => Math.log(chance / (1 - chance)));

/** Above 0 where another classifier's score is more than `level` past its boundary, on the side `sign`. */
class Beyond extends Classifier {
  /**
   * @param {Classifier} whole
   * @param {number} sign
   * @param {number} level
   */
  constructor(whole, sign, level) {
    const winsTies = !level && whole.settings.tie === (sign > 0 ? "positive" : "negative");
    super({ ...whole.settings, tie: winsTies ? "positive" : "mistake" }, whole.bias);
    this.estimate = (/** @type {number[]} */ x) => sign * (whole.estimate(x) - whole.level) - level;
  }
}

/** @type {(model: Classifier, sign: number, level: number) => Classifier} */
export const beyond = memoize(24, (model, sign, level) => {
  const { line, settings } = model;
  if (!line || !seesPlane(settings) || !line.weights.some(Boolean))
    return new Beyond(line ?? model, sign, level);
  return new LinearModel(settings, {
    weights: line.weights.map((weight) => sign * weight),
    bias: sign * (line.bias - line.level) - level,
  });
});

/** @type {(model: Classifier, sign: number, level: number) => number[][][]} */
export const loopsBeyond = (model, sign, level) =>
  outlineOf(camera.value, beyond(model, sign, level)).loops;

/** @type {(ctx: CanvasRenderingContext2D, model: Classifier) => void} */
function drawProbabilities(ctx, model) {
  ctx.globalAlpha = 0.045;
  for (const level of LEVELS) {
    fillLoops(ctx, loopsBeyond(model, 1, level), palette.value.blue);
    fillLoops(ctx, loopsBeyond(model, -1, level), palette.value.red);
  }
  ctx.globalAlpha = 1;
}

/** @type {(ctx: CanvasRenderingContext2D, model: Classifier) => void} */
function drawDeadZone(ctx, model) {
  const edge = model.settings.dead_zone;
  fillLoops(
    ctx,
    [...loopsBeyond(model, 1, -edge), ...loopsBeyond(model, 1, edge)],
    palette.value.surface,
  );
  for (const sign of [1, -1])
    drawBoundary(ctx, camera.value, beyond(model, sign, edge), palette.value.axis, 1);
}

/** Within the square that the points come from. @type {(ctx: CanvasRenderingContext2D, model: Classifier, target: {weights: number[], bias: number}) => void} */
function drawMiss(ctx, model, target) {
  const [cam, colour] = [camera.value, palette.value.second];
  const square = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map((corner) => cam.toPixel(corner));
  const line = new LinearModel(flattened(model.settings), target);
  ctx.globalAlpha = 0.22;
  for (const sign of [1, -1]) {
    // Where the target has this class, less where the model has it too.
    /** @type {(corners: number[][]) => number[][]} */
    const cut = (corners) =>
      [
        (/** @type {number[]} */ x) => sign * line.estimate(x),
        ...[0, 1].flatMap((axis) =>
          [1, -1].map((end) => (/** @type {number[]} */ x) => 1 - end * x[axis]),
        ),
      ].reduce((left, score) => clip(left, (pixel) => score(cam.toPlane(pixel))).kept, corners);
    const agreed = loopsBeyond(model, sign, model.settings.dead_zone);
    fillLoops(ctx, [square, ...agreed].map(cut), colour);
  }
  ctx.globalAlpha = 1;
  stroke(ctx, [...square, square[0]], palette.value.axis, 1, [3, 3]);
  stroke(ctx, sides(cam, target)?.boundary ?? [], colour, 2);
}

export const PATCH_RADIUS = 13;

/**
 * A point lies off the slice, so the model may give it another class than the slice does there.
 * @type {(ctx: CanvasRenderingContext2D, slice: Classifier) => void}
 */
function drawPatches(ctx, slice) {
  const { points } = scene.value;
  const [scores, { level }] = [drawnModel.value.estimates(points), slice];
  for (const [side, colour] of /** @type {const} */ ([
    [-1, "red"],
    [1, "blue"],
  ])) {
    const pixels = places.value
      .filter(
        (place, i) => side * (scores[i] - level) > 0 && side * (slice.estimate(place) - level) < 0,
      )
      .map((place) => camera.value.toPixel(place));
    discs(ctx, pixels, PATCH_RADIUS, palette.value[`${colour}-area`]);
    ctx.globalAlpha = 0.1;
    discs(ctx, pixels, PATCH_RADIUS, palette.value[colour]);
    ctx.globalAlpha = 1;
  }
}

/** Near one end of each unit's line. @type {(ctx: CanvasRenderingContext2D, model: Classifier) => void} */
function nameUnitLines(ctx, { unitLines }) {
  for (const [unit, line] of unitLines.entries()) {
    const [from, to] = sides(camera.value, line)?.boundary ?? [];
    if (!to) continue;
    const [x, y] = along(from, to, 0.12);
    const away = 20 / Math.hypot(...line.weights);
    const style = { colour: palette.value.second, font: "600 13px" };
    drawText(
      ctx,
      numbered("h", unit + 1),
      [x + away * line.weights[0], y - away * line.weights[1]],
      style,
    );
  }
}

/** @param {CanvasRenderingContext2D} ctx */
export function drawShading(ctx) {
  const [model, target] = [onPlot(drawnModel.value), scene.value.source?.target];
  if (!model || !scene.value.points.length) return;
  if (presenter.value.shadesByProbability && !model.level) drawProbabilities(ctx, model);
  if (model.settings.dead_zone) drawDeadZone(ctx, model);
  if (showsSlice.value) drawPatches(ctx, model);
  if (
    model.settings.activation === "step" &&
    showsUnitLines.value !== false &&
    seesPlane(model.settings)
  )
    nameUnitLines(ctx, model);
  if (target) drawMiss(ctx, model.kept ?? model, target);
}
