/** The plot: puts its layers in order. */
import { computed } from "../../../vendor/signals.js";
import { Line } from "../../models/line.js";
import { hasPlainWeights } from "../../models/models.js";
import { Network } from "../../models/network.js";
import { analysis } from "../../run/analysis.js";
import { scene } from "../../run/player.js";
import { mistakesOf } from "../../run/tally.js";
import { look, openTab } from "../models/looks.js";
import { element } from "../mount.js";
import { hovered, hoveredUnit, showsUnitLines } from "../selection.js";
import { AXES } from "../symbols.js";
import { palette } from "../theme.js";
import { drawArrows } from "./arrows.js";
import { drawAxes } from "./axes.js";
import { drawBoundary, drawSides } from "./boundary.js";
import { camera, plotSize } from "./camera.js";
import { connectGestures } from "./gestures.js";
import { isLifted } from "./lift.js";
import { drawHandles, nearLine } from "./line-drag.js";
import { drawPoints, layOut } from "./markers.js";
import { keepDrawn } from "./pen.js";
import { extent, picked, picture, pinnedModel } from "./picture.js";
import { drawProof } from "./proof.js";

const points = computed(() => scene.value.points);
const model = computed(() => picture.value.model);
const growth = computed(() => look.value.growth?.(model.value));

const marks = computed(() => {
  const lens = camera.value;
  return layOut(
    points.value,
    points.value.map(({ x }) => lens.toPixel(x)),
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
function draw(pen) {
  if (isLifted.value) return;
  const [lens, colours, all] = [camera.value, palette.value, marks.value];
  const { kept, update, swell } = picture.value;
  const hasArrow = hasPlainWeights(scene.value.settings);
  const causes = picked.value.map((index) => all[index]);

  // An empty plane has nothing to predict, and shows no verdict.
  drawSides(pen, lens, colours, model.value, all.length > 0);
  drawAxes(pen, lens, colours, AXES);
  if (openTab.value === "theory" && analysis.value) drawProof(pen, lens, colours, analysis.value);
  for (const [unit, line] of unitLines.value.entries()) {
    const width = unit === hoveredUnit.value ? 3 : showsUnitLines.value && 1.2;
    if (width) drawBoundary(pen, lens, line, colours.second, width);
  }
  // The update steps back while the proof is on show.
  const updateAlpha = openTab.value === "theory" ? 0.3 : 1;
  pen.globalAlpha = updateAlpha;
  if (update) drawBoundary(pen, lens, update.before, colours.muted, 1.3, [5, 5]);
  pen.globalAlpha = 1;
  // The kept and the pinned line are wider, so that they show where they coincide with the other.
  if (kept) drawBoundary(pen, lens, kept, colours.third, 5);
  if (pinnedModel.value) drawBoundary(pen, lens, pinnedModel.value, colours.pinned, 4.5, [12, 6]);
  drawBoundary(pen, lens, model.value, colours.ink, kept ? 1.8 : 2.4);
  if (openTab.value === "weights" || nearLine.value) drawHandles(pen, lens, colours, model.value);
  drawPoints(pen, colours, all, {
    wrong: mistakesOf(points.value, model.value),
    picked: picked.value,
    swell,
    hovered: hovered.value,
  });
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
  keepDrawn(canvas, plotSize, draw);
  connectGestures(canvas);
}
