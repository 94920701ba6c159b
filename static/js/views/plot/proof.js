/** Theory on the plot: the widest band between the classes, or the proof that there is none. */
import { arePlain } from "../../models/features.js";
import { Line } from "../../models/line.js";
import { recent } from "../../recent.js";
import { setup } from "../../run/player.js";
import { drawBoundary, fillLoops, outlineOf } from "./boundary.js";
import { hull } from "./geometry.js";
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

/** The widest boundary, and then its band's two edges. @type {(analysis: Analysis) => Line[]} */
export const bandOf = recent(1, ({ widest, margin }) =>
  widest && margin
    ? [0, margin, -margin].map(
        (shift) => new Line(setup.peek(), { weights: widest.weights, bias: widest.bias + shift }),
      )
    : [],
);

/** @type {Layer} */
function drawBand(pen, camera, palette, analysis) {
  const [middle, ...edges] = bandOf(analysis);
  if (!middle) return;
  pen.globalAlpha = 0.16;
  fillLoops(
    pen,
    edges.flatMap((edge) => outlineOf(camera, edge).loops),
    palette.second,
  );
  pen.globalAlpha = 1;
  for (const edge of edges) drawBoundary(pen, camera, edge, palette.second, 0.8);
  drawBoundary(pen, camera, middle, palette.second, 2);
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

/**
 * Rings the points that the proof rests on.
 * @type {(pen: import("./pen.js").Pen, palette: import("../theme.js").Palette, analysis: Analysis, marks: import("./markers.js").Mark[]) => void}
 */
export function drawWitnesses(pen, palette, { widest, conflict }, marks) {
  pen.beginPath();
  for (const index of widest?.support ?? conflict) {
    if (marks[index]) circle(pen, marks[index].pixel, 2.1 * marks[index].size + 4);
  }
  pen.strokeStyle = palette.second;
  pen.lineWidth = (widest?.support ?? conflict).length > 8 ? 1.5 : 3;
  pen.stroke();
}

/** @type {(...given: [...Parameters<Layer>, import("./markers.js").Mark[]]) => void} */
export function drawProof(pen, camera, palette, analysis, marks) {
  const { reason, features, width } = analysis;
  // A band would misstate the margin at unequal scales, and hulls prove nothing about other features.
  if (width === 2 && !camera.box.stretched) drawBand(pen, camera, palette, analysis);
  if (width === 2 && arePlain(features) && (reason === "overlap" || reason === "same_spot"))
    drawHulls(pen, camera, palette, analysis);
  drawWitnesses(pen, palette, analysis, marks);
}
