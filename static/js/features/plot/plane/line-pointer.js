/** Shows which way a line has gone, once it has left the plot. */

import { computed } from "../../../../vendor/signals.js";
import { sides } from "../../../canvas/geometry.js";
import { arrow, drawText } from "../../../canvas/shapes.js";
import { config } from "../../../domain/config.js";
import { _ } from "../../../domain/i18n.js";
import { formatRoughly, formatVector } from "../../../domain/numbers/format.js";
import { along } from "../../../domain/numbers/vectors.js";
import { seesPlane } from "../../../domain/scene/setup.js";
import { drawnModel } from "../../../state/run/tween.js";
import { camera } from "./viewport.js";

/** How far inside the plot's edge the arrow ends, and its length, in pixels. */
const [INSET, LENGTH] = [6, 26];

/** The place on a line that is nearest to the middle of the view. Null for a line that is in sight, or none. */
export const lineOutOfView = computed(() => {
  const [{ line, settings }, cam] = [drawnModel.value, camera.value];
  if (!line || !seesPlane(settings) || sides(cam, line)?.boundary.length !== 0) return null;
  const [middle, length] = [[cam.box.x, cam.box.y], Math.hypot(...line.weights)];
  const distance = line.estimate(middle) / length;
  const place = middle.map((value, axis) => value - (distance * line.weights[axis]) / length);
  return place.every((value) => Math.abs(value) <= config().limits.value) ? place : null;
});

/** @type {(ctx: CanvasRenderingContext2D, palette: import("../../../ui/theme.js").Palette) => void} */
export function drawLinePointer(ctx, palette) {
  const [place, cam] = [lineOutOfView.value, camera.value];
  if (!place) return;
  const middle = [cam.width / 2, cam.height / 2];
  const far = cam.toPixel(place);
  const offset = far.map((value, axis) => Math.abs(value - middle[axis]));
  const part = Math.min(...middle.map((half, axis) => (half - INSET) / offset[axis]));
  const [tip, tail, label] = [0, LENGTH, LENGTH + 10].map((back) =>
    along(middle, far, part - back / Math.hypot(...offset)),
  );
  arrow(ctx, tail, tip, palette.ink, 2.4);
  const text = _("the line, at {place}", {
    place: formatVector(place, (v) => formatRoughly(Number(v), 2)),
  });
  const align = offset[0] < offset[1] / 3 ? "center" : far[0] < middle[0] ? "left" : "right";
  drawText(ctx, text, label, {
    colour: palette.ink,
    align,
    font: "600 12px",
    halo: palette.surface,
  });
}
