/** Theory on the plot: the widest band between the classes, or the proof that there is none. */
import { drawLine } from "./boundary.js";
import { clip, frameOf, hull } from "./geometry.js";
import { markerRadius } from "./markers.js";
import { circle, fill, stroke } from "./pen.js";

/**
 * @typedef {import("../../run/analysis.js").Analysis} Analysis
 * @typedef {(pen: import("./pen.js").Pen, camera: import("./camera.js").Camera, palette: import("../theme.js").Palette, analysis: Analysis) => void} Layer
 */

/** @type {WeakMap<Analysis, number[][][]>} */
const hulls = new WeakMap();

/** @type {(points: Analysis["points"]) => number[][][]} */
const hullsOf = (points) =>
  [0, 1].map((y) => hull(points.filter((point) => point.y === y && !point.test).map(({ x }) => x)));

/** @type {Layer} */
function drawBand(pen, camera, palette, { widest, margin }) {
  if (!widest || !margin) return;
  const { weights, bias } = widest;
  let band = frameOf(camera);
  for (const side of [1, -1]) {
    band = clip(band, (pixel) => {
      const [x, y] = camera.toPlane(pixel);
      return margin - side * (weights[0] * x + weights[1] * y + bias);
    }).kept;
    drawLine(pen, camera, { weights, bias: bias + side * margin }, palette.second, 0.8);
  }
  pen.globalAlpha = 0.16;
  fill(pen, band, palette.second);
  pen.globalAlpha = 1;
  drawLine(pen, camera, widest, palette.second, 2);
}

/** @type {Layer} */
function drawHulls(pen, camera, palette, analysis) {
  const whole = hulls.get(analysis) ?? hullsOf(analysis.points);
  hulls.set(analysis, whole);
  const few = hullsOf(analysis.conflict.map((index) => analysis.points[index]));
  for (const [y, colour] of [palette.red, palette.blue].entries()) {
    const [outline, proof] = [whole[y], few[y]].map((places) =>
      places.map((x) => camera.toPixel(x)),
    );
    pen.globalAlpha = 0.12;
    fill(pen, outline, colour);
    fill(pen, proof, colour);
    pen.globalAlpha = 0.5;
    stroke(pen, outline, colour, 1);
    pen.globalAlpha = 1;
    stroke(pen, proof, colour, 2.5);
  }
}

/** @type {Layer} */
export function drawProof(pen, camera, palette, analysis) {
  const { points, reason, conflict, widest } = analysis;
  drawBand(pen, camera, palette, analysis);
  if (reason === "overlap" || reason === "same_spot") drawHulls(pen, camera, palette, analysis);
  pen.beginPath();
  for (const index of widest?.support ?? conflict) {
    circle(
      pen,
      camera.toPixel(points[index].x),
      2.1 * markerRadius(points.length, camera.width) + 4,
    );
  }
  pen.strokeStyle = palette.second;
  pen.lineWidth = 3;
  pen.stroke();
}
