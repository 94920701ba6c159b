/** The plot: puts its layers in order. */

import { computed, effect } from "../../../vendor/signals.js";
import { Line } from "../../models/line.js";
import { hasPlainWeights } from "../../models/models.js";
import { Network } from "../../models/network.js";
import { analysis } from "../../run/analysis.js";
import { scene } from "../../run/player.js";
import { mistakesOf } from "../../run/tally.js";
import { look, openTab } from "../models/looks.js";
import { element } from "../mount.js";
import { hovered, hoveredUnit, showsUnitLines } from "../selection.js";
import { palette } from "../theme.js";
import { drawArrows } from "./arrows.js";
import { drawAxes } from "./axes.js";
import { drawBoundary, drawSides } from "./boundary.js";
import { camera, plotSize } from "./camera.js";
import { connectGestures } from "./gestures.js";
import { connectKeys, drawCursor } from "./keys.js";
import { isLifted } from "./lift.js";
import { drawHandles, nearLine } from "./line-drag.js";
import { CROWD, drawPoints, layOut } from "./markers.js";
import { keepDrawn } from "./pen.js";
import { extent, picked, picture, pinnedModel } from "./picture.js";
import { axisNames, onPlot, places, showsDistance } from "./projection.js";
import { drawProof } from "./proof.js";

const points = computed(() => scene.value.points);
const model = computed(() => picture.value.model);
const growth = computed(() => look.value.growth?.(model.value));

const marks = computed(() => {
  const lens = camera.value;
  return layOut(
    points.value,
    places.value.map((place) => lens.toPixel(place)),
    lens.width,
    growth.value,
  );
});

/** Where each unit of a network's first layer has a sum of 0. */
const unitLines = computed(() => {
  const network = model.value;
  return network instanceof Network
    ? network.layers[0].map((unit) => new Line(network.settings, unit))
    : [];
});

/** @type {(pen: import("./pen.js").Pen) => void} */
export function drawPlane(pen) {
  const [lens, colours, all] = [camera.value, palette.value, marks.value];
  const { kept, update, swell } = picture.value;
  // At unequal scales the arrow would not look square to the line.
  const hasArrow = hasPlainWeights(model.value.settings) && !lens.box.stretched;
  /** @type {(whole: Parameters<typeof onPlot>[0], colour: string, width: number, dashes?: number[]) => void} */
  const outline = (whole, ...style) => {
    const flat = onPlot(whole);
    if (flat) drawBoundary(pen, lens, flat, ...style);
  };
  const causes = picked.value.map((index) => all[index]);

  // An empty plane has nothing to predict, and shows no verdict.
  drawSides(pen, lens, colours, onPlot(model.value) ?? model.value, all.length > 0);
  drawAxes(pen, lens, colours, axisNames.value);
  if (openTab.value === "theory" && analysis.value)
    drawProof(pen, lens, colours, analysis.value, all);
  for (const [unit, line] of unitLines.value.entries()) {
    const width = unit === hoveredUnit.value ? 3 : showsUnitLines.value && 1.2;
    if (width) outline(line, colours.second, width);
  }
  // The update steps back while the proof is on show.
  const updateAlpha = openTab.value === "theory" ? 0.3 : 1;
  pen.globalAlpha = updateAlpha;
  if (!showsDistance.value) outline(update?.before, colours.muted, 1.3, [5, 5]);
  pen.globalAlpha = 1;
  // The kept and the pinned line are wider, so that they show where they coincide with the other.
  outline(kept, colours.third, 5);
  outline(pinnedModel.value, colours.pinned, 4.5, [12, 6]);
  outline(model.value, colours.ink, kept ? 1.8 : 2.4);
  if (openTab.value === "weights" || nearLine.value) drawHandles(pen, lens, colours, model.value);
  drawPoints(pen, colours, all, {
    wrong: mistakesOf(points.value, model.value),
    picked: picked.value,
    swell,
    hovered: hovered.value,
  });
  if (all.length > CROWD) outline(model.value, colours.ink, 2.4);
  if (!hasArrow) return;
  const correction = causes.length !== 1 ? colours.muted : causes[0].y ? colours.blue : colours.red;
  pen.globalAlpha = updateAlpha;
  drawArrows(pen, lens, colours, picture.value, {
    extent: extent.value,
    correction,
    picked: causes.map(({ pixel }) => pixel),
  });
  pen.globalAlpha = 1;
}

export function connectPlot() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("plot"));
  keepDrawn(canvas, plotSize, (pen) => {
    if (isLifted.value) return;
    drawPlane(pen);
    drawCursor(pen, palette.value.ink);
  });
  effect(() => {
    canvas.inert = isLifted.value;
  });
  connectKeys(canvas);
  connectGestures(canvas);
}
