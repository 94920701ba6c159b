/** What is written beside the point or the line that is pointed at. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { formatOpening } from "../../../domain/numbers/format.js";
import { scene } from "../../../state/run/player.js";
import { isPresenting } from "../../../state/run/projector.js";
import { hasControl } from "../../../state/screen/controls.js";
import {
  hovered,
  isLineMissed,
  isLineSelected,
  selected,
} from "../../../state/screen/selection.js";
import { isLifted } from "./lift.js";
import { isProjected, places } from "./projection.js";
import { camera } from "./viewport.js";

/** In pixels. A letter's width is a generous guess. */
const TIP = { height: 24, letter: 9, clearance: 8 };

/**
 * The place above or below a point where a tooltip covers the fewest others, and the nearest such.
 * @type {(near: number, left: number, width: number) => number}
 */
function clearestTop(near, left, width) {
  const cam = camera.value;
  const others = places.value
    .map((place) => cam.toPixel(place))
    .filter(([x]) => x > left && x < left + width);
  const tops = [-46, 22, -76, 52, -106, 82]
    .map((offset) => near + offset)
    .filter((top) => top >= 0 && top + TIP.height <= cam.height);
  const covered = tops.map(
    (top) =>
      others.filter(([, y]) => y > top - TIP.clearance && y < top + TIP.height + TIP.clearance)
        .length,
  );
  return tops[covered.indexOf(Math.min(...covered))] ?? 0;
}

export function pointTooltip() {
  const index = hovered.value ?? selected.value ?? -1;
  const point = scene.value.points[index];
  if (!point || isLifted.value || isPresenting.value || !camera.value.shows(places.value[index]))
    return nothing;
  const [left, top] = camera.value.toPixel(places.value[index]);
  const values = { n: index + 1, place: formatOpening(point.x) };
  const name = point.test
    ? _("Test point {n} at {place}", values)
    : _("Point {n} at {place}", values);
  const movable = index === selected.value && hasControl("tools") && !isProjected.value;
  const text = movable ? `${name} · ${_("drag to move")}` : name;
  const share = left / camera.value.width;
  const width = TIP.letter * text.length;
  const style = `left: ${left}px; top: ${clearestTop(top, left - share * width, width)}px; translate: ${-100 * share}%`;
  return html`<p class="tip" .style=${style}>${text}</p>`;
}

/** How a finger moves the line. A notice would resize the plot just as the finger takes aim. */
export function lineTooltip() {
  if (!isLineSelected.value && !isLineMissed.value) return nothing;
  return html`<p class="tip for-line" role="status">${isLineSelected.value ? _("Drag a handle to move the line.") : _("To move the line, tap it first.")}</p>`;
}
