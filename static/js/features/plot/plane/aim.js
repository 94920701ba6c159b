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
const MOST_AVOIDED = 300;

/** Each margin in the plot's axes, with the index of its point. A slice has none, since the point lies off it. */
export const aimedMargins = computed(() => {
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

/** On the margin, as far from the points as it can be. @type {(ctx: CanvasRenderingContext2D, margin: LinearModel, text: string, colour: string) => void} */
function label(ctx, margin, text, colour) {
  const cam = camera.value;
  const [from, to] = sides(cam, margin)?.boundary ?? [];
  if (!to) return;
  const pixels = places.value.slice(0, MOST_AVOIDED).map((place) => cam.toPixel(place));
  const half = 4 * text.length;
  const [best] = [0.15, 0.85, 0.25, 0.75, 0.35, 0.65]
    .map((part) => along(from, to, part))
    .filter(
      ([x, y]) => Math.min(x - half - 24, cam.width - x - half, y - 12, cam.height - y - 30) > 0,
    )
    .filter(([x, y]) =>
      pixels.every(([left, top]) => Math.abs(left - x) > half + 12 || Math.abs(top - y) > 20),
    );
  if (best) drawText(ctx, text, best, { colour, font: "600 12px", halo: palette.value.surface });
}

/** From the point to the nearest place on the margin. @type {(ctx: CanvasRenderingContext2D, margin: LinearModel, place: number[], colour: string) => void} */
function drawShortfall(ctx, margin, place, colour) {
  const part = margin.estimate(place) / dot(margin.weights, margin.weights);
  if (!Number.isFinite(part)) return;
  const foot = place.map((value, axis) => value - part * margin.weights[axis]);
  const ends = [place, foot].map((end) => camera.value.toPixel(end));
  if (Math.hypot(...ends[1]) < 1e5) stroke(ctx, ends, colour, 1.6, [2, 3]);
}

/** @param {CanvasRenderingContext2D} ctx */
export function drawAims(ctx) {
  for (const { aim, index, margin } of aimedMargins.value) {
    const [line, rival] = aim.lines;
    const colour = palette.value[COLOURS[aim.signs.length > 1 ? line : scenePoints.value[index].y]];
    drawBoundary(ctx, camera.value, margin, colour, 1.8, AIM_DASHES);
    if (!seesPlane(margin.settings)) continue;
    drawShortfall(ctx, margin, places.value[index], colour);
    const text =
      rival === undefined
        ? _("margin: score {n}", { n: formatNumber(aim.signs[line]) })
        : _("margin: leads by 1");
    label(ctx, margin, text, colour);
  }
}
