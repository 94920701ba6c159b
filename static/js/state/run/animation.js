/** The animation between two moments: cause, then effect. */

import { batch, computed, signal } from "../../../vendor/signals.js";

/** @import { Moment } from "./moment.js" */

/**
 * @typedef {object} StepAnimation
 * @property {import("./update.js").Update[]} updates Played one after another.
 * @property {Moment[]} from Where each run was.
 * @property {boolean} rewinds
 * @property {number} duration In milliseconds.
 */

/** Where each stage of an update begins, as a part of its time. */
export const STAGES = { pick: 0, score: 0.1, check: 0.2, correct: 0.3, swing: 0.52 };

const UPDATE_MS = 1000;
const PASS_MS = 400;
const REWIND_MS = 250;
export const SHORTEST_MS = 40;
const MOST_PLAYED = 60;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const animation = signal(/** @type {StepAnimation | null} */ (null));
export const progress = signal(1);
let frame = 0;

/** The update that is being played, if any, and how far along it or the animation is, from 0 to 1. */
export const playhead = computed(() => {
  const updates = animation.value?.updates ?? [];
  if (!updates.length) return { update: null, part: progress.value };
  const position = progress.value * updates.length;
  return { update: updates[Math.floor(position)], part: position % 1 };
});

/**
 * A step's milliseconds at normal speed, with at most `updateMs` for each update.
 * @type {(from: Moment[], to: Moment[], updateMs: number) => number}
 */
export function durationOf(from, to, updateMs) {
  const made = Math.max(...to.map(({ step }, run) => step - from[run].step));
  return made > 0
    ? Math.min(UPDATE_MS * Math.min(made, 2), updateMs * made)
    : Math.min(PASS_MS, updateMs);
}

/** @type {(timeline: import("./timeline.js").Timeline, from: Moment[], to: Moment[], forwardMs: number) => StepAnimation | null} */
export function animationBetween(timeline, from, to, forwardMs) {
  const rewinds = to.some(({ visits }, run) => visits < from[run].visits);
  const duration = rewinds ? REWIND_MS : forwardMs;
  if (duration < SHORTEST_MS) return null;
  const made = to[0].step - from[0].step;
  const played = Math.min(made, MOST_PLAYED);
  const updates = Array.from({ length: played }, (_, index) =>
    timeline.update(from[0].step + Math.ceil(((index + 1) * made) / played)),
  );
  return { updates: updates.filter((update) => update !== undefined), from, rewinds, duration };
}

/**
 * Plays `next` in place of whatever was playing. Null shows the moment at rest.
 * @type {(next: StepAnimation | null) => void}
 */
export function animate(next) {
  cancelAnimationFrame(frame);
  const playing = reducedMotion.matches ? null : next;
  batch(() => {
    animation.value = playing;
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

/**
 * Holds an animation still, `part` of the way through.
 * @type {(held: StepAnimation, part: number) => void}
 */
export function freezeAt(held, part) {
  cancelAnimationFrame(frame);
  batch(() => {
    animation.value = held;
    progress.value = part;
  });
}
