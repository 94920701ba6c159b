/** What the plot shows at this instant, part of the way through an animation or at rest. */
import { computed } from "../../../vendor/signals.js";
import { extentOf } from "../../run/ledger.js";
import { between } from "../../run/line.js";
import { beat, motion, progress, STAGES } from "../../run/motion.js";
import { moment, moments, timeline } from "../../run/player.js";

/**
 * @typedef {import("../../run/line.js").Line} Line
 *
 * @typedef {object} Picture
 * @property {Line} line
 * @property {import("../../run/timeline.js").Update | null} update Drawn as a ghost and a correction.
 * @property {number} swell How far the picked points have swelled, from 0 to 1.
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

/** The update on show: the one being played, or else the one just made. */
export const shownUpdate = computed(
  () => beat.value.update ?? (moment.value.passed === null ? moment.value.update : null),
);

/** The indices of the points that are being looked at. */
export const picked = computed(() => {
  const { passed } = moment.value;
  return shownUpdate.value?.causes ?? (passed === null ? [] : [passed]);
});

/** @returns {Picture} */
function compose() {
  const { update, part } = beat.value;
  if (update) {
    return {
      line: between(update.before, update.line, eased(part, STAGES.swing, 1)),
      update,
      swell: eased(part, 0, 0.15),
      growth: eased(part, STAGES.correct, STAGES.swing),
    };
  }
  const { line, visits } = moment.value;
  const from = motion.value?.from[0];
  if (from && visits < from.visits) {
    return { line: between(from.line, line, eased(part, 0, 1)), update: null, swell: 0, growth: 0 };
  }
  const swell = visits === from?.visits ? 1 : eased(part, 0, 0.4);
  return { line, update: shownUpdate.value, swell, growth: 1 };
}

export const picture = computed(compose);

/** The pinned run's line, which swings when the other does. */
export const pinnedLine = computed(() => {
  const [to, from] = [moments.value[1]?.line, motion.value?.from[1]?.line];
  const start = motion.value?.rewinds ? 0 : STAGES.swing;
  return to && from ? between(from, to, eased(progress.value, start, 1)) : to;
});

/** @type {import("../../run/ledger.js").Extent | undefined} */
let lastExtent;

/** How far the weights range, which is what their arrow must have room for. */
export const extent = computed(() => {
  timeline.value.revision.value;
  // After an edit the old range stands until the new run is known, so the arrow does not jump.
  const earlier = timeline.value.complete ? undefined : lastExtent;
  lastExtent = timeline.value.extent(moment.value.step) ?? extentOf(moment.value.line, earlier);
  return lastExtent;
});
