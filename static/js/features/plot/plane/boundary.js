/** A classifier's boundary, straight or curved, and the two sides that it shades. */

import { traceRegion } from "../../../canvas/contour.js";
import { sides } from "../../../canvas/geometry.js";
import { strokePath } from "../../../canvas/shapes.js";
import { memoize } from "../../../domain/memoize.js";
import { seesPlane } from "../../../domain/scene/setup.js";
import { places } from "./projection.js";

/** @import { Camera } from "../../../canvas/camera.js" */

const MOST_HINTS = 1000;

/** The blue side. @type {(camera: Camera, model: Classifier) => import("../../../canvas/contour.js").Outline} */
export const outlineOf = memoize(16, (camera, model) => {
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
  return traceRegion(camera, drawn.field(camera), hints, settings.tie === "positive");
});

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
  const ground = inSight ? -1 : model.side(middle) || (showsTies ? model.predict(middle) : 0);
  ctx.fillStyle = [palette["red-area"], palette.surface, palette["blue-area"]][ground + 1];
  ctx.fillRect(0, 0, camera.width, camera.height);
  if (inSight) fillLoops(ctx, loops, palette["blue-area"]);
}

/** @type {(ctx: CanvasRenderingContext2D, camera: Camera, model: Classifier, colour: string, width: number, dashes?: number[]) => void} */
export function drawBoundary(ctx, camera, model, colour, width, dashes = []) {
  traceLoops(ctx, outlineOf(camera, model).loops);
  strokePath(ctx, colour, width, dashes);
}
