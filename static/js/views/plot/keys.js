/** The plot by keyboard: a cursor that the arrows move, and that does what a pointer's tap does. */
import { batch, signal } from "../../../vendor/signals.js";
import { _, sentences } from "../../i18n.js";
import { formatOpening, formatVector } from "../../numbers/format.js";
import { moment, scene } from "../../run/player.js";
import { changePoint, removePoints } from "../../scene/actions/points.js";
import { beginGesture, endGesture } from "../../scene/history.js";
import { view } from "../../scene/view.js";
import { announce } from "../narration.js";
import { offers } from "../offers.js";
import { hovered, probe, tool } from "../selection.js";
import { classNames } from "../symbols.js";
import { camera, moveView } from "./camera.js";
import { roundDown } from "./geometry.js";
import { stroke } from "./pen.js";
import { isProjected, places } from "./projection.js";
import { beginStroke, pointsNear } from "./tools.js";

/** @type {Record<string, number[]>} */
const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** In pixels: the longest step, how near a point must be, and how near the edge the view starts to follow. */
const [STEP, REACH, EDGE] = [18, 4, 16];
const BIG_STEP = 5;

/** Its place in the plane, while the plot has the keyboard's focus. */
const cursor = signal(/** @type {number[] | null} */ (null));

/** The index of the point that has been picked up. @type {number | null} */
let carried = null;

/** @type {(pen: import("./pen.js").Pen, colour: string) => void} */
export function drawCursor(pen, colour) {
  if (!cursor.value) return;
  const [x, y] = camera.value.toPixel(cursor.value);
  for (const [dx, dy] of Object.values(DIRECTIONS)) {
    stroke(
      pen,
      [8, 20].map((length) => [x + dx * length, y + dy * length]),
      colour,
      2,
    );
  }
}

/** @type {(index: number) => string} */
function describe(index) {
  const point = scene.value.points[index];
  const values = {
    n: index + 1,
    place: formatOpening(point.x),
    name: classNames(scene.value)[point.y],
  };
  return moment.value.model.isWrong(point)
    ? _("Point {n} at {place}, {name}, wrong.", values)
    : _("Point {n} at {place}, {name}, right.", values);
}

/** @type {(place: number[], index?: number | null, lead?: string) => void} */
function goTo(place, index, lead = "") {
  const { width, height } = camera.value;
  const pixel = camera.value.toPixel(place);
  const inside = [width, height].map((most, axis) =>
    Math.min(Math.max(pixel[axis], EDGE), most - EDGE),
  );
  if (String(inside) !== String(pixel)) moveView(pixel, inside, 1);
  cursor.value = place;
  hovered.value = index ?? pointsNear(REACH, inside)[0] ?? null;
  probe.value = isProjected.value ? null : place;
  announce(
    sentences([lead, hovered.value === null ? formatVector(place) : describe(hovered.value)]),
  );
}

/** @type {(from: number[], direction: number[], times: number) => void} */
function move(from, direction, times) {
  const lens = camera.value;
  const steps = lens.scales.map((scale) => roundDown(STEP / scale));
  const aimed = lens.place(
    lens.toPixel(
      from.map(
        (value, axis) => (Math.round(value / steps[axis]) + direction[axis] * times) * steps[axis],
      ),
    ),
  );
  const place = from.map((value, axis) => (direction[axis] ? aimed[axis] : value));
  if (carried !== null) {
    view.value = lens.box;
    changePoint(carried, { x: place });
  }
  goTo(place, carried);
}

/** @type {(cancel: boolean) => void} */
function putDown(cancel) {
  if (carried === null) return;
  const index = carried;
  carried = null;
  endGesture({ cancel });
  goTo(places.value[index], index, _("Put down."));
}

/** @type {(place: number[], other: boolean) => void} */
function act(place, other) {
  if (carried !== null) return putDown(false);
  const picksUp =
    tool.value === "add" && scene.value.settings.order !== "manual" && !isProjected.value && !other;
  if (picksUp && hovered.value !== null) {
    carried = hovered.value;
    beginGesture();
    return announce(_("Picked up. Move it with the arrows, and press Enter."));
  }
  const count = scene.value.points.length;
  const press = beginStroke({
    pixel: camera.value.toPixel(place),
    spot: place,
    reach: REACH,
    other,
  });
  press.tap?.();
  press.end?.();
  const change = scene.value.points.length - count;
  goTo(place, null, [_("Removed."), "", _("Added.")][Math.sign(change) + 1]);
}

/** @type {(event: KeyboardEvent, place: number[]) => boolean} Whether the key was one of the plot's. */
function use({ key, shiftKey }, place) {
  const count = scene.value.points.length;
  // Undo, or a step that moves the points, may have changed what is under the cursor.
  const under = pointsNear(REACH, camera.value.toPixel(place));
  if (carried === null && !under.includes(hovered.value ?? -1)) hovered.value = under[0] ?? null;
  if (DIRECTIONS[key]) {
    move(place, DIRECTIONS[key], shiftKey ? BIG_STEP : 1);
  } else if (key === "Escape") {
    putDown(true);
  } else if (key === "Enter" && offers("tools")) {
    act(place, shiftKey);
  } else if (carried !== null) {
    // Any other command would change the scene under the point that is held.
    return key !== "Tab";
  } else if (key.toUpperCase() === "N" && count) {
    const index = ((hovered.value ?? (shiftKey ? 0 : -1)) + (shiftKey ? count - 1 : 1)) % count;
    goTo(places.value[index], index);
  } else if (["Delete", "Backspace"].includes(key) && hovered.value !== null && offers("tools")) {
    removePoints([hovered.value]);
    queueMicrotask(() => goTo(place, null, _("Removed.")));
  } else {
    return false;
  }
  return true;
}

/** @type {(canvas: HTMLCanvasElement) => void} */
export function connectKeys(canvas) {
  canvas.addEventListener("focus", () => {
    const { width, height } = camera.value;
    if (canvas.matches(":focus-visible"))
      cursor.value = camera.value.place([width / 2, height / 2]);
  });
  canvas.addEventListener("blur", () => {
    putDown(false);
    batch(() => {
      cursor.value = hovered.value = probe.value = null;
    });
  });
  // After a click the arrows are still Step and Back.
  canvas.addEventListener("pointerdown", () => canvas.blur());
  canvas.addEventListener("pointerup", () => canvas.blur());
  canvas.addEventListener("keydown", (event) => {
    if (
      !cursor.value ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      !use(event, cursor.value)
    )
      return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/**
 * Lets the arrows work on a canvas that has the keyboard's focus.
 * @type {(canvas: HTMLCanvasElement, pressed: (direction: number[]) => void) => void}
 */
export function onArrows(canvas, pressed) {
  canvas.tabIndex = 0;
  canvas.role = "application";
  canvas.addEventListener("pointerup", () => canvas.blur());
  canvas.addEventListener("keydown", (event) => {
    if (!DIRECTIONS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    pressed(DIRECTIONS[event.key]);
  });
}
