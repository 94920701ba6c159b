/** Playback: which moment is shown, and how Step, Back, Run and scrubbing move it. */
import { batch, computed, effect, signal, untracked } from "../../vendor/signals.js";
import { EMPTY_SCENE } from "../scene/scene.js";
import { after, before, firstMoment, locate } from "./moment.js";
import { animate } from "./motion.js";
import { Timeline } from "./timeline.js";

/**
 * @typedef {import("./moment.js").Moment} Moment
 * @typedef {import("./moment.js").Cursor} Cursor
 * @typedef {Cursor | "forward" | "back"} Move
 */

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, Infinity];

const UPDATE_MS = 1000;
const PASS_MS = 400;
const REWIND_MS = 250;
const REST = 1.15;
const SHORTEST_MOTION_MS = 40;
const MOST_PLAYED = 60;

export const timeline = signal(new Timeline(EMPTY_SCENE));
export const scene = computed(() => timeline.value.scene);
export const moment = signal(firstMoment(timeline.value));
export const playing = signal(false);
export const speed = signal(1);
export const stepSize = signal(/** @type {import("./moment.js").StepSize} */ ("update"));

/** Moves that wait for the server. None is dropped, so ten presses are ten steps. */
export const waiting = signal(/** @type {Move[]} */ ([]));

/** Where the run is shown, or is about to be. */
export const destination = computed(() => {
  const [move] = waiting.value;
  return typeof move === "object" && Number.isFinite(move.step) ? move : moment.value;
});

let held = false;
let frame = 0;
let due = 0;

/** @type {(step: number) => void} */
function lookAt(step) {
  if (!held) timeline.value.lookAt(step);
}

/** @type {(from: Moment, move: Move) => Moment | null} */
function resolve(from, move) {
  const run = timeline.value;
  if (typeof move === "string" && !run.indices.length) return from;
  if (move === "forward" && from.status !== "running") return from;
  const toward = move === "forward" ? after : before;
  const found = locate(run, typeof move === "string" ? toward(run, from, stepSize.value) : move);
  lookAt(typeof found === "number" ? found : found.step);
  return typeof found === "number" ? null : found;
}

/** @type {(from: Moment, to: Moment) => number} */
const durationOf = (from, to) =>
  (to.step > from.step ? UPDATE_MS * Math.min(to.step - from.step, 3) : PASS_MS) / speed.value;

/** @type {(from: Moment, to: Moment) => import("./motion.js").Motion | null} */
function motionBetween(from, to) {
  if (to.visits < from.visits) return { updates: [], from: from.line, duration: REWIND_MS };
  const duration = durationOf(from, to);
  if (duration < SHORTEST_MOTION_MS) return null;
  const made = to.step - from.step;
  const played = Math.min(made, MOST_PLAYED);
  const updates = Array.from({ length: played }, (_, index) =>
    timeline.value.update(from.step + Math.ceil(((index + 1) * made) / played)),
  );
  return { updates: updates.filter((update) => update !== undefined), from: null, duration };
}

/** @type {(to: Moment, from: Moment | null) => void} */
function show(to, from) {
  if (from?.visits === to.visits) return;
  batch(() => {
    moment.value = to;
    animate(from && motionBetween(from, to));
  });
}

function makeWaitingMoves() {
  batch(() => {
    while (waiting.value.length) {
      const [move, ...rest] = waiting.value;
      const to = resolve(moment.value, move);
      if (!to) return;
      waiting.value = rest;
      show(to, typeof move === "string" ? moment.value : null);
    }
  });
}

/** @type {(moves: Move[]) => void} */
function request(moves) {
  batch(() => {
    pause();
    waiting.value = moves;
    makeWaitingMoves();
  });
}

export const stepForward = () => request([...waiting.value, "forward"]);
export const stepBack = () => request([...waiting.value, "back"]);

/** @type {(cursor: Cursor) => void} */
export const seek = (cursor) => request([cursor]);

/**
 * Shows a scene at its start, or at a moment that was reached in it before.
 * @type {(next: import("../scene/scene.js").Scene, at?: Moment) => void}
 */
export function load(next, at) {
  batch(() => {
    timeline.value.close();
    timeline.value = new Timeline(next);
    waiting.value = [];
    show(at ?? firstMoment(timeline.value), null);
  });
  lookAt(moment.value.step);
}

/**
 * While held, as during a drag, the run neither advances nor calls the server.
 * @type {(on: boolean) => void}
 */
export function hold(on) {
  held = on;
  lookAt(moment.value.step);
  makeWaitingMoves();
}

/** Takes every step that has fallen due, and shows the last. */
function advance() {
  const now = performance.now();
  const { frontier, start, complete } = timeline.value;
  if (speed.value === Infinity) {
    const farthest = { step: complete ? Infinity : frontier.step, visit: null };
    const to = frontier === start && !complete ? null : resolve(moment.value, farthest);
    if (to && to.visits > moment.value.visits) show(to, null);
    return;
  }
  // After a wait, go on at the chosen pace instead of catching up.
  if (due < now - 100) due = now;
  let from = moment.value;
  let to = from;
  while (due <= now) {
    const next = resolve(to, "forward");
    if (!next || next.visits === to.visits) break;
    [from, to] = [to, next];
    due += durationOf(from, to) * REST;
  }
  show(to, from);
}

function tick() {
  if (!held && !waiting.value.length) {
    advance();
    if (atEnd.value) return pause();
  }
  frame = requestAnimationFrame(tick);
}

export const atEnd = computed(() => {
  const { revision } = timeline.value;
  revision.value;
  const { complete, frontier } = timeline.value;
  return complete && moment.value.visits >= frontier.visits;
});

/** A run that has ended plays again. */
export function play() {
  if (atEnd.value) seek({ step: timeline.value.start.step, visit: null });
  playing.value = true;
  due = 0;
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(tick);
}

export function pause() {
  cancelAnimationFrame(frame);
  playing.value = false;
}

effect(() => {
  speed.value;
  due = 0;
});

effect(() => {
  timeline.value.revision.value;
  untracked(() => {
    makeWaitingMoves();
    // Under some orders a run has converged before its first step, which only the server can tell.
    if (atEnd.value && moment.value.visits === 0) {
      moment.value = { ...moment.value, status: timeline.value.status };
    }
  });
});
