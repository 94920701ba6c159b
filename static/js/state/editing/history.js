/** The scene on screen, and undo and redo over the scenes before it. */

import { batch, signal } from "../../../vendor/signals.js";
import { destinations, hold, load, moments, pause, scene, seek } from "../run/player.js";
import { axes, lift, view } from "../screen/view.js";

/**
 * @typedef {object} Temporary Settings that are not the user's own, and so have to leave again.
 * @property {Partial<Settings>} example What the points' preset brought.
 * @property {boolean} [isSigned] Whether that preset writes its classes as −1 and +1.
 * @property {Partial<Settings> | null} beforeDrag The start that a dragged one took the place of.
 * @property {{settings: Settings, beforeDrag: Temporary["beforeDrag"]} | null} beforeComparing
 *
 * @typedef {object} Entry
 * @property {Scene} scene
 * @property {Temporary} temporary
 * @property {Cursor[]} cursors
 * @property {import("../run/moment.js").Moment[]} [moments] An entry from before a reload has none.
 * @property {{box: Box, axes: number[], lift: number[] | null} | null} view Kept only across a change that moved the view.
 */

const DEPTH = 200;

export const past = signal(/** @type {Entry[]} */ ([]));
export const future = signal(/** @type {Entry[]} */ ([]));

/** @type {Temporary} */
export const NOTHING_TEMPORARY = { example: {}, beforeDrag: null, beforeComparing: null };
export const temporary = signal(NOTHING_TEMPORARY);

/** Counts the times that the points were replaced as a whole, rather than edited. */
export const replacements = signal(0);

/**
 * The stacks as they were when the gesture under way began.
 * @type {{past: Entry[], future: Entry[]} | null}
 */
let gesture = null;

/** @type {(withView: boolean) => Entry} */
export const snapshot = (withView) => ({
  scene: scene.value,
  temporary: temporary.value,
  cursors: destinations.value,
  moments: moments.value,
  view: withView ? { box: view.value, axes: axes.value, lift: lift.value } : null,
});

/**
 * Shows `next`, as one step of undo, or as part of the gesture under way. A `box` says that its
 * points are new ones, and frames them.
 * @type {(next: Scene, how?: {box?: Box, at?: Entry["moments"], temporary?: Partial<Temporary>}) => void}
 */
export function commit(next, { box, at, temporary: changes } = {}) {
  batch(() => {
    if (gesture?.past === past.value || !gesture) {
      past.value = [...past.value.slice(1 - DEPTH), snapshot(box !== undefined)];
      future.value = [];
    }
    if (box) [view.value, replacements.value] = [box, replacements.value + 1];
    temporary.value = { ...temporary.value, ...changes };
    load(next, at);
  });
}

/** Until `endGesture`, all changes are one step of undo, and the run waits. */
export function beginGesture() {
  gesture = { past: past.value, future: future.value };
  hold(true);
}

/** @type {(options?: {cancel?: boolean}) => void} */
export function endGesture({ cancel = false } = {}) {
  const before = gesture;
  gesture = null;
  if (cancel && before && before.past !== past.value) {
    undo();
    future.value = before.future;
  }
  hold(false);
}

/** @type {(from: typeof past, to: typeof past) => void} */
function travel(from, to) {
  const entry = from.value.at(-1);
  if (!entry || gesture) return;
  batch(() => {
    pause();
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, snapshot(entry.view !== null)];
    if (entry.view) {
      [view.value, axes.value, lift.value] = [entry.view.box, entry.view.axes, entry.view.lift];
      replacements.value++;
    }
    temporary.value = entry.temporary;
    load(entry.scene, entry.moments);
    if (!entry.moments) seek(entry.cursors[0], entry.cursors[1]);
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

export function forgetHistory() {
  past.value = [];
  future.value = [];
}
