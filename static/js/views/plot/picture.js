/** What the plot shows at this instant, part of the way through an animation or at rest. */
import { computed } from "../../../vendor/signals.js";
import { between } from "../../run/line.js";
import { beat, motion, STAGES } from "../../run/motion.js";
import { moment, timeline } from "../../run/player.js";
import { extentOf } from "../../run/timeline.js";

/**
 * @typedef {import("../../run/line.js").Line} Line
 *
 * @typedef {object} Picture
 * @property {Line} line
 * @property {import("../../run/timeline.js").Update | null} update Drawn as a ghost and a correction.
 * @property {number[]} picked The indices of the points that are being looked at.
 * @property {number} swell How far they have swelled, from 0 to 1.
 * @property {number} growth How far the correction has grown, from 0 to 1.
 */

/**
 * How far `part` is from `start` to `end`, eased at both ends.
 * @type {(part: number, start: number, end: number) => number}
 */
function eased(part, start, end) {
  const t = Math.min(Math.max((part - start) / (end - start), 0), 1);
  return t * t * (3 - 2 * t);
}

/** @returns {Picture} */
function compose() {
  const { update, part } = beat.value;
  if (update) {
    return {
      line: between(update.before, update.line, eased(part, STAGES.swing, 1)),
      update,
      picked: update.causes,
      swell: eased(part, 0, 0.15),
      growth: eased(part, STAGES.correct, STAGES.swing),
    };
  }
  const { line, passed, update: latest } = moment.value;
  const from = motion.value?.from;
  if (from) {
    return {
      line: between(from, line, eased(part, 0, 1)),
      update: null,
      picked: [],
      swell: 0,
      growth: 0,
    };
  }
  return {
    line,
    update: passed === null ? latest : null,
    picked: passed === null ? (latest?.causes ?? []) : [passed],
    swell: eased(part, 0, 0.4),
    growth: 1,
  };
}

export const picture = computed(compose);

/** @type {import("../../run/timeline.js").Extent | undefined} */
let lastExtent;

/** How far the weights range, which is what their arrow must have room for. */
export const extent = computed(() => {
  timeline.value.revision.value;
  // After an edit the old range stands until the new run is known, so the arrow does not jump.
  const earlier = timeline.value.complete ? undefined : lastExtent;
  lastExtent = timeline.value.extent(moment.value.step) ?? extentOf([moment.value], earlier);
  return lastExtent;
});
