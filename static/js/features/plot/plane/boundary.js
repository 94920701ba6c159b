/** A classifier's boundary, straight or curved, and the two sides that it shades. */

import { sides } from "../../../canvas/geometry.js";
import { strokePath } from "../../../canvas/shapes.js";
import { memoize } from "../../../domain/memoize.js";
import { seesPlane } from "../../../domain/scene/setup.js";
import { deferred } from "../../../state/screen/deferred.js";
import { places } from "./projection.js";

/** @import { Camera } from "../../../canvas/camera.js" */
/** @import { Outline } from "../../../canvas/contour.js" */

const MOST_HINTS = 1000;

/** @type {(camera: Camera, model: Classifier, trace: typeof import("../../../canvas/contour.js").traceRegion) => Outline} */
const curveOf = memoize(16, (camera, model, trace) => {
  const hints = places
    .peek()
    .slice(0, MOST_HINTS)
    .map((place) => camera.toPixel(place));
  const drawn = model.line ?? model;
  return trace(camera, drawn.field(camera), hints, model.settings.tie === "positive");
});

/** The blue side. @type {(camera: Camera, model: Classifier) => Outline} */
export function outlineOf(camera, model) {
  const line = seesPlane(model.settings) && model.line;
  if (!line && deferred.value) return curveOf(camera, model, deferred.value.traceRegion);
  const split = line && sides(camera, line);
  return split
    ? { loops: [split.blue], inSight: split.boundary.length > 0 }
    : { loops: [], inSight: false };
}

/** @type {(ctx: CanvasRenderingContext2D, loops: number[][][]) => void} */
function traceLoops(ctx, loops) {
  ctx.beginPath();
  for (const loop of loops.filter((corners) => corners.length)) {
    ctx.moveTo(loop[0][0], loop[0][1]);
    for (const [x, y] of loop) ctx.lineTo(x, y);
    ctx.closePath();
  }
}

/** @type {(ctx: CanvasRenderingContext2D, loops: number[][][], colour: string) => void} */
export function fillLoops(ctx, loops, colour) {
  traceLoops(ctx, loops);
  ctx.fillStyle = colour;
  ctx.fill("evenodd");
}

/**
 * Without `showsTies`, a plot where every score is 0 stays blank.
 * @type {(ctx: CanvasRenderingContext2D, camera: Camera, palette: import("../../../ui/theme.js").Palette, model: Classifier, showsTies: boolean) => void}
 */
export function drawSides(ctx, camera, palette, model, showsTies) {
  const { loops, inSight } = outlineOf(camera, model);
  const middle = [camera.box.x, camera.box.y];
  const ground = inSight
    ? -1
    : model.side(middle, model.level) || (showsTies ? model.predict(middle) : 0);
  ctx.fillStyle = [palette["red-area"], palette.surface, palette["blue-area"]][ground + 1];
  ctx.fillRect(0, 0, camera.width, camera.height);
  if (inSight) fillLoops(ctx, loops, palette["blue-area"]);
}

/** @type {(ctx: CanvasRenderingContext2D, camera: Camera, model: Classifier, colour: string, width: number, dashes?: number[]) => void} */
export function drawBoundary(ctx, camera, model, colour, width, dashes = []) {
  traceLoops(ctx, outlineOf(camera, model).loops);
  strokePath(ctx, colour, width, dashes);
}
