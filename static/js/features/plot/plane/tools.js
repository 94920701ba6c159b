/** What one press on the plot does, for each tool. */

import { distanceToSegment } from "../../../canvas/geometry.js";
import { _ } from "../../../domain/i18n.js";
import { clamp } from "../../../domain/numbers/vectors.js";
import {
  addPoints,
  changePoint,
  pickPoint,
  relabelPoint,
  removePoints,
} from "../../../state/editing/actions.js";
import { notify } from "../../../state/notices.js";
import { moment, scene } from "../../../state/run/player.js";
import { hasControl } from "../../../state/screen/controls.js";
import { deferred } from "../../../state/screen/deferred.js";
import {
  colour,
  colourCount,
  hovered,
  isLineMissed,
  isLineSelected,
  selected,
  tool,
} from "../../../state/screen/selection.js";
import { grabLine, handleNear, isOnLine } from "./line-drag.js";
import { isProjected, places } from "./projection.js";
import { camera, holdView, moveView } from "./viewport.js";

/**
 * @typedef {object} Press
 * @property {number[]} pixel
 * @property {number[]} spot The place that was under it. The view may move before the release.
 * @property {number} reach How near a point must be, in pixels, to be hit.
 * @property {boolean} [isTouch]
 * @property {boolean} [isStray] Whether it may only drag, as when it leaves a field.
 * @property {boolean} other Whether it asks for the class after the chosen one.
 *
 * @typedef {object} Stroke
 * @property {() => void} [tap] The pointer was lifted where it went down.
 * @property {(from: number[], to: number[]) => void} [drag]
 * @property {() => void} [end]
 */

/** A click or a tap this near a point, in pixels, selects it. */
const [ON_A_POINT, FINGER_ON_A_POINT] = [11, 16];
const SPRAY_RADIUS = 30;
const SPRAY_MS = 60;

/**
 * The indices of the points within `reach` of a stretch of the pointer's path, nearest first.
 * @type {(reach: number, from: number[], to?: number[]) => number[]}
 */
export function pointsNear(reach, from, to = from) {
  const cam = camera.value;
  const distances = places.value.map((x) => distanceToSegment(cam.toPixel(x), from, to));
  const near = [...distances.keys()].filter((index) => distances[index] <= reach);
  return near.sort((a, b) => distances[a] - distances[b] || b - a);
}

const nextColour = () => (colour.value + 1) % colourCount.value;

/** @type {(spots: number[][], other: boolean) => void} */
function place(spots, other) {
  if (isProjected.value) return notify(_("Points can be placed only when there are two columns."));
  holdView();
  const y = other ? nextColour() : colour.value;
  addPoints(spots.map((x) => ({ x, y, test: false })));
}

/** @type {Stroke} */
export const pan = {
  drag(from, to) {
    moveView(from, to, 1);
  },
};

/** A finger covers too much to aim with, so it moves only what it has tapped before. @type {(press: Press) => Stroke} */
function moveLineOrPan({ pixel, reach, isTouch }) {
  const grab = grabLine(pixel, 0.8 * reach);
  if (!grab || !isTouch || isLineSelected.value) return grab ?? pan;
  const shown = camera.value;
  const end = () => {
    isLineMissed.value = camera.value !== shown;
  };
  return { ...pan, end };
}

/** Selects the line that a finger has tapped, or lets go of it. Says whether it did either. @type {(press: Press) => boolean} */
function tapLine({ pixel, isTouch }) {
  const was = isLineSelected.value;
  isLineSelected.value = !was && Boolean(isTouch) && isOnLine(pixel);
  return was || isLineSelected.value;
}

/** @type {(press: Press) => Stroke} */
function moveOrPan(press) {
  const { pixel, reach, isTouch } = press;
  if (isProjected.value) return pan;
  const index = pointsNear(reach, pixel).find((near) => !isTouch || near === selected.value);
  if (index === undefined) return moveLineOrPan(press);
  const held = camera.value.toPixel(scene.value.points[index].x);
  return {
    drag(_from, to) {
      const { width, height } = camera.value;
      const inside = [width, height].map((most, axis) =>
        clamp(to[axis] + held[axis] - pixel[axis], 0, most),
      );
      holdView();
      hovered.value = index;
      changePoint(index, { x: camera.value.place(inside) });
    },
  };
}

/** @type {(press: Press) => void} */
function tapWithColour(press) {
  const { pixel, spot, reach, other, isTouch } = press;
  const within = isTouch ? FINGER_ON_A_POINT : ON_A_POINT;
  if (!other && pick(press)) return;
  const y = other ? nextColour() : null;
  const handle = isTouch && handleNear(pixel, within);
  const nearest = handle ? distanceToSegment(pixel, handle, handle) : within;
  // Only the other button puts a point on one of another colour.
  const [index = null] = pointsNear(Math.min(reach, nearest), pixel).filter(
    (near) => y === null || scene.value.points[near].y === y,
  );
  // A finger has no other way to let go of a point than to tap it again, or elsewhere.
  const letsGo = isTouch && selected.value !== null && [null, selected.value].includes(index);
  selected.value = letsGo ? null : index;
  if (index !== null) isLineSelected.value = false;
  if (index !== null || tapLine(press) || letsGo) return;
  if (!other && handleNear(pixel, within - 4)) notify(_("Drag a handle to move the line."));
  else place([spot], other);
}

/** Under `order: manual`. Says whether there was a point to pick. @type {(press: Press) => boolean} */
function pick({ pixel, reach }) {
  const [{ points, settings }, near] = [scene.value, pointsNear(reach, pixel)];
  if (settings.order !== "manual" || !near.length) return false;
  // Of several points on one spot, the one that has something to teach.
  const stacked = near.filter((index) => String(points[index].x) === String(points[near[0]].x));
  const wrong = stacked.find(
    (index) => !points[index].test && moment.value.model.isFaulty(points[index]),
  );
  pickPoint(wrong ?? near[0]);
  return true;
}

/** @type {(press: Press) => Stroke} */
function spray({ pixel, other }) {
  let nozzle = pixel;
  let travelled = 0;
  /** @type {(count: number) => void} */
  const puff = (count) => {
    const drops = Array.from({ length: count }, () => {
      const radius = SPRAY_RADIUS * Math.sqrt(Math.random());
      const angle = 2 * Math.PI * Math.random();
      const offset = [Math.cos(angle), Math.sin(angle)];
      return camera.value.place(nozzle.map((value, axis) => value + radius * offset[axis]));
    });
    place(drops, other);
  };
  puff(4);
  const timer = setInterval(() => puff(1), SPRAY_MS);
  return {
    drag(from, to) {
      nozzle = to;
      travelled += Math.hypot(to[0] - from[0], to[1] - from[1]);
      if (travelled < SPRAY_RADIUS / 2) return;
      travelled = 0;
      puff(1);
    },
    end: () => clearInterval(timer),
  };
}

/** @type {Record<import("../../../state/screen/selection.js").Tool, (press: Press) => Stroke>} */
const TOOLS = {
  add: (press) => ({ ...moveOrPan(press), tap: () => tapWithColour(press) }),
  spray,
  erase: ({ pixel, reach }) => ({
    tap: () => removePoints(pointsNear(reach, pixel).slice(0, 1)),
    drag: (from, to) => removePoints(pointsNear(reach, from, to)),
  }),
  flip: (press) => ({
    ...moveOrPan(press),
    tap() {
      const [index] = pointsNear(press.reach, press.pixel);
      if (index >= 0) relabelPoint(index, colourCount.value);
    },
  }),
  classify: ({ spot }) => ({ ...pan, tap: () => deferred.value?.probeAt(spot) }),
};

/** @type {(press: Press) => Stroke} */
export const beginStroke = (press) =>
  press.isStray && tool.value !== "classify" ? moveOrPan(press) : TOOLS[tool.value](press);

/** Where points cannot be edited, they can still be picked to learn from. @type {(press: Press) => Stroke} */
export const beginReadOnlyStroke = (press) => ({
  ...moveLineOrPan(press),
  tap: () => press.isStray || (hasControl("playback") && pick(press)) || tapLine(press),
});
