/** Widens the view for a line that would leave it. Only Step, Run or a request to see the line does so. */

import { effect, untracked } from "../../../../vendor/signals.js";
import { Camera } from "../../../canvas/camera.js";
import { mix } from "../../../domain/numbers/vectors.js";
import { boxAround } from "../../../domain/scene/box.js";
import { seesPlane } from "../../../domain/scene/setup.js";
import { animation, reducedMotion } from "../../../state/run/animation.js";
import { destinations, playing, setup, stepSize, timeline } from "../../../state/run/player.js";
import { drawnModel } from "../../../state/run/tween.js";
import { view } from "../../../state/screen/view.js";
import { lineToShow, remoteness } from "./line-pointer.js";
import { camera, isViewChosen } from "./viewport.js";

/** @typedef {{weights: number[], bias: number, level: number}} Line */

/** A line is hardly seen beyond the first `remoteness`, and is brought in to the second. */
const [HARDLY_SEEN, WELL_SEEN] = [0.92, 0.75];
/** Room is made for this many updates at once, so that the view seldom moves twice. */
const AHEAD = 10;
/** The view grows to at most this many times the one that fits the points. */
const MOST_GROWTH = 2.5;
/** It is over before the line begins to swing. */
const GLIDE_MS = 400;

/** @type {(box: Box, line: Line) => boolean} */
const misses = (box, line) =>
  line.weights.some(Boolean) && Math.abs(remoteness(box, line)) > HARDLY_SEEN;

/** Grows towards the line, and keeps all that it showed. @type {(box: Box, line: Line) => Box} */
function widened(box, line) {
  const away = remoteness(box, line);
  const growth = (Math.abs(away) + 1) / (WELL_SEEN + 1);
  const [across, up] = line.weights.map((weight) => (Math.sign(weight * away) * (growth - 1)) / 2);
  const { x, y, width, height } = box;
  return {
    ...box,
    x: x - across * width,
    y: y - up * height,
    width: growth * width,
    height: growth * height,
  };
}

/** Ends the glide under way at once. */
let arrive = () => {};

// The view comes to rest when the line does, as on Pause or at a high speed.
effect(() => {
  if (!animation.value) untracked(arrive);
});

/** Anything else that moves the view calls the glide off. @type {(to: Box) => void} */
function glideTo(to) {
  const [from, began] = [camera.value.box, performance.now()];
  let shown = view.value;
  arrive = () => {
    if (view.value === shown) view.value = to;
    arrive = () => {};
  };
  const tick = () => {
    if (view.value !== shown) return;
    const part = (performance.now() - began) / GLIDE_MS;
    if (part >= 1 || reducedMotion.matches) return arrive();
    const [x, y, width, height] = /** @type {const} */ (["x", "y", "width", "height"]).map((name) =>
      mix(from[name], to[name], part * part * (3 - 2 * part)),
    );
    shown = { ...to, x, y, width, height };
    view.value = shown;
    requestAnimationFrame(tick);
  };
  tick();
}

export function showLine() {
  const line = lineToShow(drawnModel.value, camera.value.box);
  if (line) glideTo(widened(camera.value.box, line));
}

/** After Step or Run has been pressed at update `step`. A view that the user chose is left alone. @param {number} step */
export async function followLine(step) {
  const run = timeline.value;
  await new Promise((resolve) => {
    const stop = effect(() => {
      run.revision.value;
      if (run.frontier.step <= step && !run.complete) return;
      queueMicrotask(() => resolve(stop()));
    });
  });
  if (run !== timeline.value || isViewChosen() || !seesPlane(setup.value)) return;
  if (!playing.value && destinations.value[0].step <= step) return;
  const { box, width, height } = camera.value;
  const widest = MOST_GROWTH * new Camera(boxAround(run.scene.points), width, height).box.width;
  const lines = Array.from({ length: AHEAD }, (_, i) =>
    lineToShow(run.update(step + 1 + i)?.after, box),
  );
  const [next] = lines;
  const makesMany = playing.value || stepSize.value === "epoch";
  if (!makesMany && !(next && misses(box, next))) return;
  const wanted = lines.reduce((held, line) => {
    const wider = line && misses(held, line) ? widened(held, line) : held;
    return wider.width <= widest ? wider : held;
  }, box);
  if (wanted !== box) glideTo(wanted);
}
