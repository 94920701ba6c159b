/** The plot of three to ten classes: puts its layers in order. */

import { computed } from "../../../../vendor/signals.js";
import { drawAxes } from "../../../canvas/axes.js";
import { MANY_POINTS } from "../../../canvas/markers.js";
import { COLOURS } from "../../../domain/scene/classes.js";
import { seesPlane } from "../../../domain/scene/setup.js";
import { Multiclass } from "../../../models/classes/multiclass.js";
import { analysis } from "../../../state/run/analysis.js";
import { scenePoints, setup } from "../../../state/run/player.js";
import { isThrottled } from "../../../state/run/throttling.js";
import { drawnModel, extent, pinnedModel, tweened } from "../../../state/run/tween.js";
import { deferred } from "../../../state/screen/deferred.js";
import { hoveredUnit } from "../../../state/screen/selection.js";
import { palette } from "../../../ui/theme.js";
import { openTab } from "../../tabs/open-tab.js";
import { drawAims } from "../plane/aim.js";
import { drawArrows } from "../plane/arrows.js";
import { drawBoundary } from "../plane/boundary.js";
import { drawLinePointer } from "../plane/line-pointer.js";
import { drawMarkers, hasUnitLines, markers } from "../plane/plot.js";
import { pointedClass } from "../plane/pointed-class.js";
import { axisNames, onPlot, showsSlice } from "../plane/projection.js";
import { drawWitnesses } from "../plane/proof.js";
import { camera } from "../plane/viewport.js";
import { hasChances } from "./phrases.js";
import { fillRegions, regionsOf, strokePaths } from "./regions.js";
import { drawClaims, drawOwnLine, drawPatches, drawProbabilities } from "./shading.js";

const MOST_HINTS = 200;
/** Where more classes than this change, those that change least have faint arrows. */
const MOST_ARROWS = 3;

const hints = computed(() =>
  COLOURS.map((_colour, y) =>
    markers.value
      .filter((marker) => marker.y === y)
      .slice(0, MOST_HINTS)
      .map(({ pixel }) => pixel),
  ),
);

/** @type {(model: Classifier) => ReturnType<typeof regionsOf>} */
export const regionsOnPlot = (model) =>
  regionsOf(camera.value, /** @type {Multiclass} */ (model), hints.value);

/** Whether each class learns against the rest, and so has a line that means something by itself. */
export const isOneVsRest = computed(() => setup.value.multiclass === "one_vs_rest");

/** At unequal scales an arrow would not look perpendicular to its line. */
export const hasArrows = computed(
  () =>
    drawnModel.value.classLines !== null && seesPlane(setup.value) && !camera.value.box.stretched,
);

/** The arrow of the class that is pointed at, or else those of the classes that an update changes. @param {CanvasRenderingContext2D} ctx */
function drawClassArrows(ctx) {
  const { model, update } = tweened.value;
  const [lines, before, after] = [model, update?.before, update?.after].map(
    (each) => each?.classLines ?? model.classLines ?? [],
  );
  const moved = after.map(({ weights }, y) =>
    Math.hypot(...weights.map((weight, axis) => weight - before[y].weights[axis])),
  );
  const changed = [...moved.keys()].filter((y) => moved[y]).sort((a, b) => moved[b] - moved[a]);
  const pointed = pointedClass.value;
  const shown = pointed !== null ? [pointed] : isThrottled.value ? [] : changed;
  // All the arrows share one magnification, so that their lengths compare.
  const ranges = [0, 1].map((axis) => extent.value.filter((_range, i) => i % 3 === axis).flat());
  const points = markers.value.slice(0, MANY_POINTS).map(({ pixel }) => pixel);
  for (const [rank, y] of shown.entries()) {
    const colour = palette.value[COLOURS[y]];
    const isFaint = shown.length > MOST_ARROWS && rank > 1;
    ctx.globalAlpha = isFaint ? 0.3 : 1;
    const label = drawArrows(
      ctx,
      camera.value,
      palette.value,
      {
        ...tweened.value,
        model: lines[y],
        update: update && moved[y] ? { ...update, before: before[y], after: after[y] } : null,
      },
      {
        extent: ranges,
        ink: colour,
        before: colour.replace(/rgb(.*)\)/, "rgba$1, 0.45)"),
        correction: colour,
        points: isFaint ? null : points,
      },
    );
    if (label) points.push(label);
  }
  ctx.globalAlpha = 1;
}

/** @param {CanvasRenderingContext2D} ctx */
export function drawClasses(ctx) {
  const [cam, colours, pointed] = [camera.value, palette.value, pointedClass.value];
  const { model: whole, kept, update } = tweened.value;
  const model = /** @type {Multiclass | null} */ (onPlot(whole));
  /** @type {(each: Classifier | null | undefined, colour: string, width: number, dashes?: number[]) => void} */
  const outline = (each, ...style) => {
    const shown = onPlot(each);
    if (!shown) return;
    if (shown instanceof Multiclass) strokePaths(ctx, regionsOnPlot(shown).borders, ...style);
    else drawBoundary(ctx, cam, shown, ...style);
  };

  ctx.fillStyle = colours.surface;
  ctx.fillRect(0, 0, cam.width, cam.height);
  // An empty plane has nothing to predict, and shows no verdict.
  if (model && scenePoints.value.length) {
    fillRegions(ctx, colours, regionsOnPlot(model).regions);
    if (hasChances(whole.settings)) drawProbabilities(ctx, model);
    if (isOneVsRest.value) drawClaims(ctx, model);
    if (showsSlice.value) drawPatches(ctx, /** @type {Multiclass} */ (whole), model);
  }
  drawAxes(ctx, cam, colours, axisNames.value);
  // Green is a class's colour here, so a network's lines are grey.
  for (const [unit, line] of whole.unitLines.entries()) {
    const width = unit === hoveredUnit.value ? 3 : hasUnitLines.value && 1.2;
    if (width) outline(line, colours.muted, width);
  }
  if (!isThrottled.value) outline(update?.before, colours.muted, 1.3, [5, 5]);
  // These are wide and pale, so that neither is taken for a class's own line.
  ctx.globalAlpha = 0.55;
  outline(kept, colours.third, 7);
  outline(pinnedModel.value, colours.pinned, 6, [12, 6]);
  ctx.globalAlpha = 1;
  for (let y = 0; model && isOneVsRest.value && y < whole.settings.class_count; y++)
    if (y !== pointed) drawOwnLine(ctx, model, y, false);
  outline(whole, colours.ink, kept ? 1.8 : 2.4);
  if (model && pointed !== null) drawOwnLine(ctx, model, pointed, true);
  drawAims(ctx);
  drawLinePointer(ctx, colours);
  if (pointed === null) drawMarkers(ctx);
  else {
    // The other classes' points step back.
    const isOwn = markers.value.map(({ y }) => y === pointed);
    ctx.globalAlpha = 0.35;
    drawMarkers(ctx, (index) => !isOwn[index]);
    ctx.globalAlpha = 1;
    drawMarkers(ctx, (index) => isOwn[index]);
  }
  if (markers.value.length > MANY_POINTS) outline(whole, colours.ink, 2.4);
  if (openTab.value === "theory" && analysis.value)
    drawWitnesses(ctx, { ...colours, second: colours.ink }, analysis.value, markers.value);
  deferred.value?.drawProbe(ctx);
  if (hasArrows.value) drawClassArrows(ctx);
}
