/** The plot: puts its layers in order. */

import { computed } from "../../../vendor/signals.js";
import { analysis } from "../../run/analysis.js";
import { isWrong } from "../../run/line.js";
import { scene } from "../../run/player.js";
import { element } from "../mount.js";
import { hovered, tab } from "../selection.js";
import { AXES } from "../symbols.js";
import { palette } from "../theme.js";
import { drawAxes } from "./axes.js";
import { drawArrows, drawLine, drawSides } from "./boundary.js";
import { camera, plotSize } from "./camera.js";
import { connectGestures } from "./gestures.js";
import { drawHandles, nearLine } from "./line-drag.js";
import { drawMarks, drawPicked, drawRings, layOut } from "./markers.js";
import { keepDrawn } from "./pen.js";
import { extent, picked, picture, pinnedLine } from "./picture.js";
import { drawProof } from "./proof.js";

const points = computed(() => scene.value.points);
const marks = computed(() => layOut(points.value, camera.value));

/** @type {(pen: import("./pen.js").Pen) => void} */
function draw(pen) {
  const [lens, colours, all] = [camera.value, palette.value, marks.value];
  const { settings } = scene.value;
  const { line, update, swell } = picture.value;
  const wrong = all.filter((_mark, index) => isWrong(line, points.value[index], settings));
  const causes = picked.value.map((index) => all[index]);

  // An empty plane has nothing to predict, and shows no verdict.
  drawSides(pen, lens, colours, line, all.length ? settings : { ...settings, tie: "mistake" });
  drawAxes(pen, lens, colours, AXES);
  if (tab.value === "theory" && analysis.value) drawProof(pen, lens, colours, analysis.value);
  // The update steps back while the proof is on show.
  const updateAlpha = tab.value === "theory" ? 0.3 : 1;
  pen.globalAlpha = updateAlpha;
  if (update) drawLine(pen, lens, update.before, colours.muted, 1.3, [5, 5]);
  pen.globalAlpha = 1;
  // The pinned line is the wider, so that both show where they coincide.
  if (pinnedLine.value) drawLine(pen, lens, pinnedLine.value, colours.pinned, 4.5, [12, 6]);
  drawLine(pen, lens, line, colours.ink, 2.4);
  if (tab.value === "weights" || nearLine.value) drawHandles(pen, lens, colours, line);
  drawMarks(pen, colours, all);
  drawRings(pen, wrong, colours.ink, all.length > 300 ? 0.6 : 1.1);
  drawPicked(pen, colours, causes, swell);
  const correction = causes.length !== 1 ? colours.muted : causes[0].y ? colours.blue : colours.red;
  pen.globalAlpha = updateAlpha;
  drawArrows(pen, lens, colours, picture.value, {
    extent: extent.value,
    correction,
    picked: causes.map(({ pixel }) => pixel),
  });
  pen.globalAlpha = 1;
  const marked = all[hovered.value ?? -1];
  if (marked) drawRings(pen, [marked], marked.y ? colours.blue : colours.red, 2.5, 3);
}

export function connectPlot() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("plot"));
  keepDrawn(canvas, plotSize, draw);
  connectGestures(canvas);
}
