/** Dragging the line's handles sets the start: the middle one shifts it, and the others turn it. */

import { computed } from "../../../../vendor/signals.js";
import { distanceToSegment, sides } from "../../../canvas/geometry.js";
import { MANY_POINTS } from "../../../canvas/markers.js";
import { config } from "../../../domain/config.js";
import { roundTo } from "../../../domain/numbers/format.js";
import { along } from "../../../domain/numbers/vectors.js";
import { hasPlainWeights } from "../../../domain/scene/setup.js";
import { dragStart } from "../../../state/editing/actions.js";
import { animation } from "../../../state/run/animation.js";
import { moment, playing, scene, scenePoints } from "../../../state/run/player.js";
import { canDragStart } from "../../../state/screen/controls.js";
import { pointerPlace, tool } from "../../../state/screen/selection.js";
import { camera } from "./viewport.js";

/** @import { Camera } from "../../../canvas/camera.js" */

const HOVER_REACH = 12;
/** How near a finger must land to select the line, in pixels. */
const TAP = { handle: 18, line: 7 };

/** How far along the line each handle may sit. It takes the first place that is clear of points. */
const PLACES = [
  [0.15, 0.09, 0.21, 0.27],
  [0.5, 0.43, 0.57, 0.36, 0.64],
  [0.85, 0.91, 0.79, 0.73],
];
const CLEARANCE = 20;
const SHORTEST_LINE = 90;

/** The handles' pixels. There are none while the line moves by itself, or where it cannot be dragged. */
export const lineHandles = computed(() => {
  const [{ settings, line }, cam] = [moment.value.model, camera.value];
  if (!canDragStart.value || tool.value !== "add" || playing.value || animation.value) return [];
  if (!hasPlainWeights(settings) || !line || cam.box.stretched) return [];
  const ends = sides(cam, line)?.boundary;
  if (!ends?.length) return [];
  const points = scenePoints.value.slice(0, MANY_POINTS).map(({ x }) => cam.toPixel(x));
  /** @type {(pixel: number[]) => boolean} */
  const isClear = ([x, y]) =>
    points.every(([left, top]) => Math.hypot(left - x, top - y) > CLEARANCE);
  const all = PLACES.map((parts) => parts.map((part) => along(ends[0], ends[1], part))).map(
    (pixels) => pixels.find(isClear) ?? pixels[0],
  );
  return distanceToSegment(ends[0], ends[1], ends[1]) < SHORTEST_LINE ? [all[1]] : all;
});

/** @type {(pixel: number[], reach: number) => number[] | undefined} */
export const handleNear = (pixel, reach) =>
  lineHandles.value.find((handle) => distanceToSegment(pixel, handle, handle) <= reach);

/** Whether a tap at this pixel is meant for a line that can be dragged. @type {(pixel: number[]) => boolean} */
export function isOnLine(pixel) {
  const { line } = moment.value.model;
  const [from, to] =
    (lineHandles.value.length && line && sides(camera.value, line)?.boundary) || [];
  return Boolean(
    to && (handleNear(pixel, TAP.handle) || distanceToSegment(pixel, from, to) < TAP.line),
  );
}

export const nearHandle = computed(
  () =>
    pointerPlace.value !== null &&
    handleNear(camera.value.toPixel(pointerPlace.value), HOVER_REACH) !== undefined,
);

/**
 * Three significant digits, counted from the longest weight.
 * @type {(weights: number[]) => number[]}
 */
function roundWeights(weights) {
  const exponent = Math.max(Math.floor(Math.log10(Math.hypot(...weights))) - 2, -300);
  return weights.map((weight) => roundTo(weight, exponent));
}

/**
 * Starts from the line through `place` that is perpendicular to `normal`, if the settings allow one.
 * @type {(normal: number[], place: number[], frozen: number | null) => void}
 */
function startThrough(normal, place, frozen) {
  const [w1, w2] = roundWeights(normal);
  const { level } = moment.value.model;
  const bias = -(w1 * place[0] + w2 * place[1]);
  // A frozen bias stays, so the weights' length has to give.
  const stretch = frozen === null || frozen === level ? 1 : (frozen - level) / bias;
  const exponent = Math.floor(Math.log10((2 * Math.hypot(w1, w2)) / camera.value.scales[0]));
  const line = {
    weights: roundWeights([w1 * stretch, w2 * stretch]),
    bias: frozen ?? roundTo(bias + level, exponent),
  };
  const allowed = [...line.weights, line.bias].every(
    (value) => Math.abs(value) <= config().limits.value,
  );
  if (stretch > 0 && allowed) dragStart(line);
}

/** @type {(pixel: number[], reach: number) => {drag: (from: number[], to: number[]) => void} | null} */
export function grabLine(pixel, reach) {
  const handle = handleNear(pixel, reach);
  const { line } = moment.value.model;
  if (!handle || !line) return null;
  const { weights, bias, level } = line;
  const frozen = scene.value.settings.learn_bias ? null : bias;
  const middle = lineHandles.value[1] ?? handle;
  const shifts = frozen !== level && handle === middle;
  const pivot = frozen === level ? camera.value.toPixel([0, 0]) : middle;
  /** @type {(to: number[]) => number} */
  const bearing = (to) => Math.atan2(pivot[1] - to[1], to[0] - pivot[0]);
  return {
    drag(_from, to) {
      const turn = shifts ? 0 : bearing(to) - bearing(pixel);
      const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
      const normal = [cos * weights[0] - sin * weights[1], sin * weights[0] + cos * weights[1]];
      const through = shifts ? middle.map((value, axis) => value + to[axis] - pixel[axis]) : pivot;
      startThrough(normal, camera.value.toPlane(through), frozen);
    },
  };
}
