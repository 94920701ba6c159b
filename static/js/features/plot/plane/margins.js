/** The SVM's margins, where the score is ±1, and the points that are right but inside them. */

import { discs } from "../../../canvas/shapes.js";
import { LinearModel } from "../../../domain/classifiers/classifier.js";
import { mistakesOf } from "../../../domain/classifiers/error-counts.js";
import { presenter } from "../../../models/presenters.js";
import { marginOf } from "../../../models/svm/presenter.js";
import { scenePoints } from "../../../state/run/player.js";
import { drawnModel } from "../../../state/run/tween.js";
import { palette } from "../../../ui/theme.js";
import { drawBoundary, fillLoops } from "./boundary.js";
import { onPlot } from "./projection.js";
import { beyond, loopsBeyond } from "./shading.js";
import { camera } from "./viewport.js";

/** @import { Marker } from "../../../canvas/markers.js" */

/** Each margin's score, and its colour. */
const SIDES = /** @type {const} */ ([
  [1, "blue"],
  [-1, "red"],
]);

/** With no line there are no margins. */
function lineWithMargins() {
  const { line } = drawnModel.value;
  return presenter.value.hasMargins && line?.weights.some(Boolean) ? line : null;
}

/** The margins in the space of the features, each with its colour. @returns {[LinearModel, string][]} */
export function marginPlanes() {
  const line = lineWithMargins();
  if (!line) return [];
  const { settings, weights, bias } = line;
  return SIDES.map(([level, colour]) => [
    new LinearModel(settings, { weights, bias, level }),
    palette.value[colour],
  ]);
}

/** The training points that are no mistake, and still pull on the line. */
export function insideMargins() {
  const [line, points] = [lineWithMargins(), scenePoints.value];
  if (!line) return [];
  const wrong = mistakesOf(points, drawnModel.value);
  return [...points.keys()].filter(
    (i) => !points[i].test && !wrong[i] && marginOf(line, points[i]) < 1,
  );
}

/** A soft green disc lies behind each, since a ring means a mistake. @type {(ctx: CanvasRenderingContext2D, markers: Marker[]) => void} */
export function markInsideMargins(ctx, markers) {
  const inside = insideMargins().flatMap((index) => markers[index] ?? []);
  if (!inside.length) return;
  ctx.globalAlpha = 0.35;
  discs(
    ctx,
    inside.map(({ pixel }) => pixel),
    2.1 * inside[0].size,
    palette.value.second,
  );
  ctx.globalAlpha = 1;
}

/** @type {(ctx: CanvasRenderingContext2D, markers: Marker[]) => void} */
export function drawMargins(ctx, markers) {
  const flat = markers.length && lineWithMargins() && onPlot(drawnModel.value);
  if (!flat) return;
  ctx.globalAlpha = 0.55;
  fillLoops(
    ctx,
    [-1, 1].flatMap((level) => loopsBeyond(flat, 1, level)),
    palette.value.surface,
  );
  ctx.globalAlpha = 1;
  for (const [sign, colour] of SIDES)
    drawBoundary(ctx, camera.value, beyond(flat, sign, 1), palette.value[colour], 1.3);
  markInsideMargins(ctx, markers);
}
