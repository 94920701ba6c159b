/** The margin that MIRA aims at. It swings with the line and lands on the point, unless the step is capped. */

import { computed } from "../../../../vendor/signals.js";
import { sides } from "../../../canvas/geometry.js";
import { drawText, stroke } from "../../../canvas/shapes.js";
import { LinearModel } from "../../../domain/classifiers/classifier.js";
import { _ } from "../../../domain/i18n.js";
import { formatNumber } from "../../../domain/numbers/format.js";
import { along, dot } from "../../../domain/numbers/vectors.js";
import { COLOURS, hasManyClasses } from "../../../domain/scene/classes.js";
import { isMira } from "../../../domain/scene/settings.js";
import { seesPlane } from "../../../domain/scene/setup.js";
import { aimsOf, linesOf, marginOf } from "../../../models/step-size/steps.js";
import { scenePoints } from "../../../state/run/player.js";
import { isThrottled } from "../../../state/run/throttling.js";
import { tweened } from "../../../state/run/tween.js";
import { palette } from "../../../ui/theme.js";
import { drawBoundary } from "./boundary.js";
import { onPlot, places, showsSlice } from "./projection.js";
import { camera } from "./viewport.js";

const AIM_DASHES = [9, 4];
const FONT = "600 12px";
const MOST_AVOIDED = 300;

/** Each margin in the plot's axes, with the index of its point. A slice has none, since the point lies off it. */
const aimedMargins = computed(() => {
  const { model, update } = tweened.value;
  const { rule, width } = model.settings;
  if (!update || rule === "batch" || !isMira(model.settings) || isThrottled.value) return [];
  const [shown, [index]] = [onPlot(model), update.causes];
  if (!shown || showsSlice.value || (hasManyClasses(model.settings) && width !== 2)) return [];
  return aimsOf(update, scenePoints.value[index]).map((aim) => ({
    aim,
    index,
    margin: new LinearModel(linesOf(shown)[0].settings, marginOf(aim, shown)),
  }));
});

/** Beside a segment, clear of the points and the edges. @type {(ctx: CanvasRenderingContext2D, ends: number[][], text: string, colour: string) => void} */
function label(ctx, [from, to], text, colour) {
  const cam = camera.value;
  const pixels = places.value.slice(0, MOST_AVOIDED).map((place) => cam.toPixel(place));
  ctx.font = `${FONT} sans-serif`;
  const half = ctx.measureText(text).width / 2;
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const [across, down] = [Math.sin(angle), -Math.cos(angle)];
  const away = 10 + half * Math.abs(across);
  const spot = [0.15, 0.85, 0.3, 0.7, 0.5]
    .map((part) => along(from, to, part))
    .flatMap(([x, y]) => [away, -away].map((far) => [x + far * across, y + far * down]))
    .find(
      ([x, y]) =>
        Math.min(x - half - 28, cam.width - x - half - 6, y - 12, cam.height - y - 30) > 0 &&
        pixels.every(([left, top]) => Math.abs(left - x) > half + 14 || Math.abs(top - y) > 20),
    );
  if (spot) drawText(ctx, text, spot, { colour, font: FONT, halo: palette.value.surface });
}

/** In pixels, from a place to the nearest on the margin, or well out of view towards it. @type {(margin: LinearModel, place: number[]) => number[][] | null} */
function shortfall(margin, place) {
  const cam = camera.value;
  const part = margin.estimate(place) / dot(margin.weights, margin.weights);
  const foot = place.map((value, axis) => value - part * margin.weights[axis]);
  const [from, to] = [cam.toPixel(place), cam.toPixel(foot)];
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (!Number.isFinite(length) || length < 1) return null;
  return [from, along(from, to, Math.min(1, Math.hypot(cam.width, cam.height) / length))];
}

/** @param {CanvasRenderingContext2D} ctx */
export function drawAims(ctx) {
  for (const { aim, index, margin } of aimedMargins.value) {
    const [line, rival] = aim.lines;
    const colour = palette.value[COLOURS[aim.signs.length > 1 ? line : scenePoints.value[index].y]];
    drawBoundary(ctx, camera.value, margin, colour, 1.8, AIM_DASHES);
    if (!seesPlane(margin.settings)) continue;
    const gap = shortfall(margin, places.value[index]);
    if (gap) stroke(ctx, gap, colour, 1.6, [2, 3]);
    const text =
      rival === undefined
        ? _("margin: score {n}", { n: formatNumber(aim.signs[line]) })
        : _("margin: leads by 1");
    const ends = sides(camera.value, margin)?.boundary ?? [];
    if (ends.length) label(ctx, ends, text, colour);
    else if (gap) label(ctx, [gap[0], along(gap[0], gap[1], 0.3)], _("to the margin"), colour);
  }
}
