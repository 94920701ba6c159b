/** A classifier's boundary, straight or curved, and the two sides that it shades. */
import { seesPlane } from "../../models/setup.js";
import { recent } from "../../recent.js";
import { traceRegion } from "./contour.js";
import { sides } from "./geometry.js";
import { places } from "./projection.js";

/**
 * @typedef {import("./pen.js").Pen} Pen
 * @typedef {import("./camera.js").Camera} Camera
 * @typedef {import("../theme.js").Palette} Palette
 * @typedef {import("../../models/classifier.js").Classifier} Classifier
 */

const MOST_HINTS = 1000;

/** The blue side. @type {(camera: Camera, model: Classifier) => import("./contour.js").Outline} */
export const outlineOf = recent(16, (camera, model) => {
  const { line, settings } = model;
  if (line && seesPlane(settings)) {
    const split = sides(camera, line);
    return { loops: split ? [split.blue] : [], inSight: Boolean(split?.boundary.length) };
  }
  const hints = places
    .peek()
    .slice(0, MOST_HINTS)
    .map((place) => camera.toPixel(place));
  const drawn = line ?? model;
  return traceRegion(
    camera,
    (pixel) => drawn.estimate(camera.toPlane(pixel)),
    hints,
    settings.tie === "positive",
  );
});

/** @type {(pen: Pen, loops: number[][][]) => void} */
function traceLoops(pen, loops) {
  pen.beginPath();
  for (const loop of loops.filter((corners) => corners.length)) {
    pen.moveTo(loop[0][0], loop[0][1]);
    for (const [x, y] of loop) pen.lineTo(x, y);
    pen.closePath();
  }
}

/** @type {(pen: Pen, loops: number[][][], colour: string) => void} */
export function fillLoops(pen, loops, colour) {
  traceLoops(pen, loops);
  pen.fillStyle = colour;
  pen.fill("evenodd");
}

/**
 * Without `showsTies`, a plot where every score is 0 stays blank.
 * @type {(pen: Pen, camera: Camera, palette: Palette, model: Classifier, showsTies: boolean) => void}
 */
export function drawSides(pen, camera, palette, model, showsTies) {
  const { loops, inSight } = outlineOf(camera, model);
  const middle = [camera.box.x, camera.box.y];
  const ground = inSight ? -1 : showsTies ? model.predict(middle) : model.side(middle);
  pen.fillStyle = [palette["red-area"], palette.surface, palette["blue-area"]][ground + 1];
  pen.fillRect(0, 0, camera.width, camera.height);
  if (inSight) fillLoops(pen, loops, palette["blue-area"]);
}

/** @type {(pen: Pen, camera: Camera, model: Classifier, colour: string, width: number, dashes?: number[]) => void} */
export function drawBoundary(pen, camera, model, colour, width, dashes = []) {
  traceLoops(pen, outlineOf(camera, model).loops);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}
