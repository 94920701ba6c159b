/** A small picture of some points. */

import { html } from "../../vendor/lit-html.js";
import { boxAround } from "../domain/scene/box.js";
import { markerShape } from "./icons.js";

/** @param {Point[]} points With two columns. */
export function thumbnail(points) {
  const box = boxAround(points);
  const side = Math.max(box.width, box.height);
  const [across, up] = box.stretched ? [box.width, box.height] : [side, side];
  const radius =
    points.length <= 8 ? 3.6 : points.length <= 16 && points.some(({ y }) => y > 1) ? 2.8 : 1.7;
  return html`<svg class="thumbnail" viewBox="-32 -32 64 64" aria-hidden="true">
    ${points.map(({ x, y }) => markerShape(y, (64 * (x[0] - box.x)) / across, (64 * (box.y - x[1])) / up, radius))}
  </svg>`;
}
