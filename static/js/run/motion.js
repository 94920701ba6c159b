/** The animation between two moments: cause, then effect. */
import { batch, computed, signal } from "../../vendor/signals.js";

/**
 * @typedef {import("./timeline.js").Update} Update
 *
 * @typedef {object} Motion
 * @property {Update[]} updates Played one after another.
 * @property {import("./line.js").Line | null} from With no updates, the line to swing back from.
 * @property {number} duration In milliseconds.
 */

/** Where each stage of an update begins, as a part of its time. */
export const STAGES = { pick: 0, score: 0.1, check: 0.2, correct: 0.3, swing: 0.52 };

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const motion = signal(/** @type {Motion | null} */ (null));
const progress = signal(1);
let frame = 0;

/** The update that is being played, if any, and how far along it or the motion is, from 0 to 1. */
export const beat = computed(() => {
  const updates = motion.value?.updates ?? [];
  if (!updates.length) return { update: null, part: progress.value };
  const position = progress.value * updates.length;
  return { update: updates[Math.floor(position)], part: position % 1 };
});

/**
 * Plays `next` in place of whatever was playing. Null shows the moment at rest.
 * @type {(next: Motion | null) => void}
 */
export function animate(next) {
  cancelAnimationFrame(frame);
  const playing = calm.matches ? null : next;
  batch(() => {
    motion.value = playing;
    progress.value = playing ? 0 : 1;
  });
  if (!playing) return;
  const began = performance.now();
  const tick = () => {
    const part = (performance.now() - began) / playing.duration;
    if (part >= 1) return animate(null);
    progress.value = part;
    frame = requestAnimationFrame(tick);
  };
  frame = requestAnimationFrame(tick);
}
