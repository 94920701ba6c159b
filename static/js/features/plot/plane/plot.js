/** The plot: puts its layers in order. */

import { computed, effect, signal } from "../../../../vendor/signals.js";
import { drawAxes } from "../../../canvas/axes.js";
import { drawPoints, layOutMarkers, MANY_POINTS } from "../../../canvas/markers.js";
import { handles } from "../../../canvas/shapes.js";
import { autoDraw } from "../../../canvas/surface.js";
import { mistakesOf } from "../../../domain/classifiers/error-counts.js";
import { hasManyClasses } from "../../../domain/scene/classes.js";
import { hasPlainWeights } from "../../../domain/scene/setup.js";
import { MANY_ROWS, nextTask } from "../../../domain/slices.js";
import { presenter } from "../../../models/presenters.js";
import { replacements } from "../../../state/editing/history.js";
import { scenePoints, setup } from "../../../state/run/player.js";
import { isThrottled } from "../../../state/run/throttling.js";
import { drawnModel, extent, picked, pinnedModel, tweened } from "../../../state/run/tween.js";
import { deferred } from "../../../state/screen/deferred.js";
import {
  hovered,
  hoveredUnit,
  isLineSelected,
  selected,
  showsUnitLines,
} from "../../../state/screen/selection.js";
import { element } from "../../../ui/mount.js";
import { palette } from "../../../ui/theme.js";
import { openTab } from "../../tabs/open-tab.js";
import { drawArrows } from "./arrows.js";
import { drawBoundary, drawSides } from "./boundary.js";
import { connectGestures } from "./gestures.js";
import { isLifted } from "./lift.js";
import { lineHandles } from "./line-drag.js";
import { axisNames, onPlot, places, showsDistance } from "./projection.js";
import { camera, plotSize } from "./viewport.js";

const markerScales = computed(() => presenter.value.markerScales?.(drawnModel.value));

/** A hand-wired network is made of its lines, so they show unless they are switched off. */
export const hasUnitLines = computed(
  () => showsUnitLines.value ?? setup.value.activation === "step",
);

export const markers = computed(() => {
  const cam = camera.value;
  const pixels = places.value.map((place) => cam.toPixel(place));
  return layOutMarkers(scenePoints.value, pixels, cam.width, markerScales.value);
});

/** @type {(ctx: CanvasRenderingContext2D, included?: (index: number) => boolean) => void} */
export function drawMarkers(ctx, included) {
  const emphasis = {
    wrong: mistakesOf(scenePoints.value, drawnModel.value),
    picked: picked.value,
    swell: tweened.value.swell,
    hovered: hovered.value ?? selected.value,
  };
  drawPoints(ctx, palette.value, markers.value, emphasis, included);
}

/** @type {(ctx: CanvasRenderingContext2D) => void} */
export function drawPlane(ctx) {
  if (hasManyClasses(drawnModel.value.settings)) return deferred.value?.drawClasses(ctx);
  const [cam, colours, all] = [camera.value, palette.value, markers.value];
  const { kept, update } = tweened.value;
  // At unequal scales the arrow would not look perpendicular to the line.
  const hasArrow = hasPlainWeights(drawnModel.value.settings) && !cam.box.stretched;
  /** @type {(whole: Parameters<typeof onPlot>[0], colour: string, width: number, dashes?: number[]) => void} */
  const outline = (whole, ...style) => {
    const flat = onPlot(whole);
    if (flat) drawBoundary(ctx, cam, flat, ...style);
  };

  // An empty plane has nothing to predict, and shows no verdict.
  drawSides(ctx, cam, colours, onPlot(drawnModel.value) ?? drawnModel.value, all.length > 0);
  deferred.value?.drawShading(ctx);
  deferred.value?.drawMargins(ctx, all);
  drawAxes(ctx, cam, colours, axisNames.value);
  if (openTab.value === "theory") deferred.value?.drawProof(ctx, all);
  for (const [unit, line] of (hasUnitLines.value || hoveredUnit.value !== null
    ? drawnModel.value.unitLines
    : []
  ).entries()) {
    // A threshold unit's line lies under the boundary, so it is wider.
    const wider = setup.value.activation === "step" ? 4.5 : 0;
    const width = unit === hoveredUnit.value ? 3 : hasUnitLines.value && 1.2;
    if (width) outline(line, colours.second, width + wider);
  }
  // The update steps back while the proof is on show.
  const updateAlpha = openTab.value === "theory" ? 0.3 : 1;
  ctx.globalAlpha = updateAlpha;
  if (!showsDistance.value && !isThrottled.value)
    outline(update?.before, colours.muted, 1.3, [5, 5]);
  ctx.globalAlpha = 1;
  // The kept and the pinned line are wider, so that they show where they coincide with the other.
  outline(kept, colours.third, 5);
  outline(pinnedModel.value, colours.pinned, 4.5, [12, 6]);
  outline(drawnModel.value, colours.ink, kept ? 1.8 : 2.4);
  deferred.value?.drawAims(ctx);
  deferred.value?.drawLinePointer(ctx, colours);
  drawMarkers(ctx);
  if (all.length > MANY_POINTS) outline(drawnModel.value, colours.ink, 2.4);
  deferred.value?.drawProbe(ctx);
  if (!hasArrow) return;
  const [coefficient = 0, ...others] = update?.coefficients ?? [];
  const correction = others.length ? colours.muted : coefficient > 0 ? colours.blue : colours.red;
  ctx.globalAlpha = updateAlpha;
  drawArrows(ctx, cam, colours, tweened.value, {
    extent: extent.value,
    correction,
    points: all.slice(0, MANY_POINTS).map(({ pixel }) => pixel),
  });
  ctx.globalAlpha = 1;
}

export function connectPlot() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("plot"));
  // Many new points are taken in, laid out and drawn in three turns, so that the page can answer in between.
  const laidOut = signal(0);
  /** @param {number} replacement */
  async function layOut(replacement) {
    await nextTask();
    markers.peek();
    await nextTask();
    laidOut.value = replacement;
  }
  effect(() => void layOut(replacements.value));
  autoDraw(canvas, plotSize, (ctx) => {
    if (scenePoints.value.length > MANY_ROWS && laidOut.value !== replacements.value) return;
    if (isLifted.value) return;
    drawPlane(ctx);
    handles(ctx, lineHandles.value, palette.value, isLineSelected.value);
    deferred.value?.drawCursor(ctx, palette.value.ink);
  });
  effect(() => {
    canvas.inert = isLifted.value;
  });
  connectGestures(canvas);
}
