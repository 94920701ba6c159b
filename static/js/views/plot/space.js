/** The 3-D view: the points lifted into the space of three features, and the plane that cuts it. */

import { computed, effect, signal } from "../../../vendor/signals.js";
import { _ } from "../../i18n.js";
import { notify } from "../../notices.js";
import { formatInFull, formatVector } from "../../numbers/format.js";
import { analysis } from "../../run/analysis.js";
import { scene, timeline } from "../../run/player.js";
import { mistakesOf } from "../../run/tally.js";
import { pickPoint } from "../../scene/actions/run.js";
import { lift } from "../../scene/view.js";
import { openTab } from "../models/looks.js";
import { element } from "../mount.js";
import { isEmbedded, offers } from "../offers.js";
import { hovered, mark } from "../selection.js";
import { columnNames, featureNames } from "../symbols.js";
import { palette } from "../theme.js";
import { ticks } from "./axes.js";
import { plotSize } from "./camera.js";
import { Cube, Eye } from "./cube.js";
import { claimTouches, pixelOf } from "./gestures.js";
import { onArrows } from "./keys.js";
import { isLifted, raised, turnBy } from "./lift.js";
import { drawPoints, layOut, markNear } from "./markers.js";
import { fill, keepDrawn, stroke, write } from "./pen.js";
import { picked, picture, pinnedModel } from "./picture.js";
import { bandOf, drawWitnesses } from "./proof.js";

/** @typedef {import("./pen.js").Pen} Pen */

const DEGREES_A_PIXEL = 0.45;
const DEGREES_A_KEY = 6;
const LONGEST_NAME = 16;
const MOST_STEMS = 300;
const [SLIP, REACH] = [6, 18];
const FLOOR = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

const features = computed(() =>
  scene.value.points.map(({ x }) => timeline.value.start.model.inputs(x)),
);
export const cube = computed(() => new Cube(features.value));
const places = computed(() => features.value.map((point) => cube.value.place(point)));
const eye = computed(() => new Eye(plotSize.value, lift.value ?? [0, 0], raised.value));

export const marks = computed(() =>
  layOut(
    scene.value.points,
    places.value.map((place) => eye.value.toPixel(place)),
    plotSize.value.width,
  ),
);

/** @type {(pen: Pen, line: number[][], colour: string, width?: number, dashes?: number[]) => void} */
const join = (pen, line, ...look) =>
  stroke(
    pen,
    line.map((place) => eye.value.toPixel(place)),
    ...look,
  );

/** The floor, and the three axes, each along the edge where its numbers are in the clear. @type {(pen: Pen) => void} */
function drawFrame(pen) {
  const [colours, { middle, reach }, { toward, right }] = [palette.value, cube.value, eye.value];
  const [nearX, nearY] = toward.map((value) => (value > 1e-9 ? 1 : -1));
  const [leftX, leftY] = right.map((value) => (value > 0 ? -1 : 1));
  /** @type {((along: number, out: number) => number[])[]} */
  const edges = [
    (along, out) => [along, nearY * (1 + out), -1],
    (along, out) => [nearX * (1 + out), along, -1],
    (along, out) => [leftX - out * right[0], leftY - out * right[1], along],
  ];
  pen.globalAlpha = 0.04;
  fill(
    pen,
    FLOOR.map((corner) => eye.value.toPixel([...corner, -1])),
    colours.ink,
  );
  const { settings } = timeline.value.start.model;
  const names =
    settings.width === 3 && !settings.standardise
      ? columnNames(scene.value)
      : featureNames(settings);
  const unit = 130 / eye.value.scale;
  for (const [axis, edge] of edges.entries()) {
    // Seen from above, the upright axis is only a dot.
    pen.globalAlpha =
      axis < 2 ? 1 : raised.value * Math.min(1, Math.max(0, 4 * eye.value.up[2] - 0.8));
    join(pen, [edge(-1, 0), edge(1, 0)], colours.axis);
    for (const value of ticks(
      middle[axis] - reach[axis],
      middle[axis] + reach[axis],
      reach[axis],
    )) {
      const along = (value - middle[axis]) / reach[axis];
      join(
        pen,
        [edge(along, 0), edge(along, axis < 2 ? -2 : 0.03)],
        axis < 2 ? colours.grid : colours.axis,
      );
      write(pen, formatInFull(value), eye.value.toPixel(edge(along, 0.15 * unit)), {
        colour: colours.muted,
      });
    }
    const spot = eye.value.toPixel(axis < 2 ? edge(0, 0.4 * unit) : edge(1.12, 0));
    write(pen, names[axis].slice(0, LONGEST_NAME), spot, {
      colour: colours.ink,
      font: "600 13px",
    });
  }
  pen.globalAlpha = 1;
}

/** @type {(pen: Pen, included: (index: number) => boolean) => void} */
function drawLifted(pen, included) {
  const [{ points }, colours] = [scene.value, palette.value];
  pen.globalAlpha = points.length > 20 ? 0.18 : 0.5;
  for (const [index, place] of places.value.slice(0, MOST_STEMS).entries()) {
    if (included(index))
      join(pen, [place.with(2, -1), place], points[index].y ? colours.blue : colours.red);
  }
  pen.globalAlpha = 1;
  const { model, swell } = picture.value;
  const emphasis = {
    wrong: mistakesOf(points, model),
    picked: picked.value,
    swell,
    hovered: hovered.value,
  };
  drawPoints(pen, colours, marks.value, emphasis, included);
}

/** @type {(pen: Pen) => void} */
export function drawSpace(pen) {
  const { model, kept, update } = picture.value;
  if (!isLifted.value || !model.line) return;
  const colours = palette.value;
  const plane = cube.value.cut(model.line);
  const hidden = places.value.map((place) => eye.value.hides(plane, place));
  /** @type {(other: typeof kept | undefined, colour: string, width: number, dashes?: number[]) => void} */
  const outline = (other, ...look) => {
    if (
      !other?.line ||
      String(featureNames(other.settings)) !== String(featureNames(model.settings))
    )
      return;
    const { corners } = cube.value.cut(other.line);
    join(pen, [...corners, ...corners.slice(0, 2)], ...look);
  };
  drawFrame(pen);
  drawLifted(pen, (index) => hidden[index]);
  const corners = plane.corners.map((corner) => eye.value.toPixel(corner));
  pen.globalAlpha = 0.45 * raised.value;
  fill(pen, corners, colours.surface);
  // The face that is seen has the colour predicted on that side.
  pen.globalAlpha = 0.16 * raised.value;
  fill(pen, corners, eye.value.facesBlue(plane) ? colours.blue : colours.red);
  pen.globalAlpha = raised.value;
  outline(update?.before, colours.muted, 1, [5, 5]);
  const proof = openTab.value === "theory" && analysis.value;
  for (const [i, edge] of (proof ? bandOf(proof) : []).entries())
    outline(edge, colours.second, i ? 0.8 : 2);
  outline(kept, colours.third, 4);
  outline(pinnedModel.value, colours.pinned, 3.5, [12, 6]);
  outline(model, colours.ink, 1.8);
  drawLifted(pen, (index) => !hidden[index]);
  if (proof) drawWitnesses(pen, colours, proof, marks.value);
  const index = hovered.value ?? -1;
  if (!marks.value[index]) return;
  const [left, top] = marks.value[index].pixel;
  const text = formatVector(model.exactInputs(scene.value.points[index].x));
  write(pen, text, [left, top - 28], {
    colour: colours.ink,
    font: "600 12px",
    halo: colours.surface,
  });
}

/** @type {(pixel: number[]) => void} */
function tap(pixel) {
  const index = markNear(marks.value, pixel, REACH);
  hovered.value = index;
  if (!offers("tools")) return;
  if (index === null) notify(_("Switch to 2-D to edit the points."));
  else if (scene.value.settings.order === "manual") pickPoint(index);
}

export function connectSpace() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("space"));
  effect(() => {
    canvas.hidden = !isLifted.value;
  });
  keepDrawn(canvas, signal({ width: 1, height: 1 }), drawSpace);
  /** @type {{id: number, pixel: number[], moved: boolean} | null} */
  let held = null;
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    held ??= { id: event.pointerId, pixel: pixelOf(event), moved: false };
  });
  canvas.addEventListener("pointermove", (event) => {
    const pixel = pixelOf(event);
    if (!held) hovered.value = markNear(marks.value, pixel, REACH);
    if (held?.id !== event.pointerId) return;
    const [across, down] = [pixel[0] - held.pixel[0], pixel[1] - held.pixel[1]];
    if (!held.moved && Math.hypot(across, down) < SLIP) return;
    held = { ...held, pixel, moved: true };
    turnBy(across * DEGREES_A_PIXEL, down * DEGREES_A_PIXEL);
  });
  canvas.addEventListener("pointerup", (event) => held?.moved === false && tap(pixelOf(event)));
  canvas.addEventListener("lostpointercapture", () => {
    held = null;
  });
  canvas.addEventListener("mouseleave", mark(null));
  claimTouches(canvas, () => !isEmbedded);
  onArrows(canvas, ([across, up]) => turnBy(DEGREES_A_KEY * across, -DEGREES_A_KEY * up));
}
