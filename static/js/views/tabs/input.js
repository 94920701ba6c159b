/** The point that the Neuron and Network tabs feed in. */

import { _ } from "../../i18n.js";
import { formatNumber } from "../../numbers/format.js";
import { scene, timeline } from "../../run/player.js";
import { widthOf } from "../../scene/scene.js";
import { picked, shownUpdate } from "../plot/picture.js";
import { hovered, probe } from "../selection.js";

/** @returns {{x: number[], index: number | null, caption: string}} */
export function input() {
  const { points } = scene.value;
  const pointed = points[hovered.value ?? -1] ? hovered.value : null;
  if (pointed === null && probe.value?.length === widthOf(scene.value)) {
    return { x: probe.value, index: null, caption: _("The spot under the pointer") };
  }
  const index = pointed ?? picked.value[0] ?? timeline.value.indices[0];
  if (index === undefined)
    return { x: Array(widthOf(scene.value)).fill(0), index: null, caption: _("The origin") };
  const n = index + 1;
  const update = shownUpdate.value;
  const was = update && formatNumber(update.before.score(points[index].x), 6, 3);
  const caption = was
    ? _("Point {n} scored {was} before this update. Now:", { n, was })
    : _("Point {n}", { n });
  return { x: points[index].x, index, caption };
}
