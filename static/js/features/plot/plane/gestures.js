/** Turns mouse, pen and touch input on the plot into taps, drags, pinches and hovering. */

import { batch, computed, effect } from "../../../../vendor/signals.js";
import { claimTouches, isStray, pixelOf } from "../../../canvas/input.js";
import { clamp } from "../../../domain/numbers/vectors.js";
import { beginGesture, endGesture, replacements } from "../../../state/editing/history.js";
import { moment, scene, scenePoints } from "../../../state/run/player.js";
import { hasControl, isEmbedded } from "../../../state/screen/controls.js";
import {
  hovered,
  isLineMissed,
  isLineSelected,
  pointerPlace,
  selected,
  tool,
} from "../../../state/screen/selection.js";
import { isMenuOpen } from "../../../ui/menu.js";
import { nearHandle } from "./line-drag.js";
import { isProjected } from "./projection.js";
import { beginReadOnlyStroke, beginStroke, pan, pointsNear } from "./tools.js";
import { camera, moveView, zoom } from "./viewport.js";

/** How far a tap may slip, and how near it must land, in pixels. */
const MOUSE = { slip: 4, reach: 12 };
const FINGER = { slip: 9, reach: 22 };

/** Where each pointer that is down was last seen. @type {Map<number, number[]>} */
const down = new Map();

/** @type {import("./tools.js").Stroke | null} */
let stroke = null;
let dragging = false;

/** @type {(event: PointerEvent) => typeof MOUSE} */
const precisionOf = (event) => (event.pointerType === "touch" ? FINGER : MOUSE);

/** @type {(options: {cancel: boolean}) => void} */
function endStroke(options) {
  if (!stroke) return;
  stroke.end?.();
  stroke = null;
  hover(null);
  endGesture(options);
}

/** @type {(event: PointerEvent) => void} */
function press(event) {
  if (isMenuOpen()) return;
  /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  const pixel = pixelOf(event);
  down.set(event.pointerId, pixel);
  // A second finger means that the first was the start of a pinch, not an edit.
  if (down.size > 1) return endStroke({ cancel: true });
  dragging = isLineMissed.value = false;
  const stray = isStray(event);
  // A field takes in its number as it is left, which is a step of undo of its own.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  beginGesture();
  const other = event.button === 2 || event.shiftKey;
  stroke =
    event.button === 1
      ? pan
      : (hasControl("tools") ? beginStroke : beginReadOnlyStroke)({
          pixel,
          spot: camera.value.place(pixel),
          other,
          isStray: stray,
          reach: precisionOf(event).reach,
          isTouch: event.pointerType === "touch",
        });
}

/** @type {(from: number[], to: number[], still: number[]) => void} */
function pinch(from, to, still) {
  const [before, after] = [from, to].map(([x, y]) => ({
    middle: [(x + still[0]) / 2, (y + still[1]) / 2],
    spread: Math.max(Math.hypot(x - still[0], y - still[1]), 1),
  }));
  moveView(before.middle, after.middle, after.spread / before.spread);
}

/** @type {(pixel: number[] | null) => void} */
function hover(pixel) {
  batch(() => {
    hovered.value = (pixel && pointsNear(MOUSE.reach, pixel)[0]) ?? selected.value;
    pointerPlace.value = pixel && !isProjected.value ? camera.value.place(pixel) : null;
  });
}

/** @type {(event: PointerEvent) => void} */
function move(event) {
  const [from, to] = [down.get(event.pointerId), pixelOf(event)];
  if (!from) {
    return hover(to);
  }
  dragging ||= Math.hypot(to[0] - from[0], to[1] - from[1]) > precisionOf(event).slip;
  if (!dragging) return;
  down.set(event.pointerId, to);
  const still = [...down].find(([id]) => id !== event.pointerId)?.[1];
  if (still) pinch(from, to, still);
  else if (!isEmbedded || event.pointerType !== "touch" || stroke?.drag !== pan.drag)
    batch(() => (stroke ?? pan).drag?.(from, to));
}

/** @type {(event: PointerEvent) => void} */
function release(event) {
  if (!down.delete(event.pointerId)) return;
  if (event.type === "pointerup" && !dragging) batch(() => stroke?.tap?.());
  endStroke({ cancel: false });
}

/** @type {(event: WheelEvent) => void} */
function wheel(event) {
  // In another site's page, the wheel is for scrolling that page.
  if (isEmbedded && !event.ctrlKey) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 20 : 1);
  // A trackpad's pinch arrives as small wheel turns with Ctrl held.
  const rate = event.ctrlKey ? 0.01 : 0.002;
  zoom(Math.exp(clamp(-pixels * rate, -0.5, 0.5)), pixelOf(event));
}

/** @type {(canvas: HTMLCanvasElement) => void} */
export function connectGestures(canvas) {
  canvas.addEventListener("pointerdown", press);
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("lostpointercapture", release);
  canvas.addEventListener("pointerleave", () => hover(null));
  canvas.addEventListener("wheel", wheel, { passive: false });
  // There, one finger on the background scrolls it too.
  claimTouches(canvas, () => !isEmbedded || down.size > 1 || stroke?.drag !== pan.drag);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Rows come and go with edits, so a selection lasts only while their number stays.
  const count = computed(() => `${scenePoints.value.length} ${replacements.value}`);
  effect(() => {
    count.value;
    selected.value = hovered.value = null;
    isLineSelected.value = isLineMissed.value = false;
  });
  // Nor does it outlast a step or a change of tool, after which a pan would move it unasked.
  const task = computed(() => `${tool.value} ${moment.value.visits}`);
  effect(() => {
    task.value;
    if (stroke) return;
    if (selected.peek() !== null) selected.value = hovered.value = null;
    isLineSelected.value = isLineMissed.value = false;
  });
  // A tool was chosen for the points on the plot. Only Spray is still of use, on an empty one.
  effect(() => {
    replacements.value;
    if (tool.peek() !== "spray" || scenePoints.peek().length) tool.value = "add";
  });
  effect(() => {
    const drags =
      hasControl("tools") &&
      tool.value === "add" &&
      scene.value.settings.order !== "manual" &&
      !isProjected.value;
    const onPoint = hovered.value !== null && !["spray", "classify"].includes(tool.value);
    const elsewhere = nearHandle.value
      ? "move"
      : isProjected.value || !hasControl("tools")
        ? "default"
        : "crosshair";
    canvas.style.cursor = onPoint ? (drags ? "grab" : "pointer") : elsewhere;
  });
}
