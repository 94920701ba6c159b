/** The main plot's camera, and moving it. */

import { computed, signal } from "../../../../vendor/signals.js";
import { Camera } from "../../../canvas/camera.js";
import { view } from "../../../state/screen/view.js";
import { frame } from "./projection.js";

export const plotSize = signal({ width: 1, height: 1 });

/** What must be in sight, in the units of the plot's axes. */
const wanted = computed(() => {
  const [part, whole] = [view.value, frame.value];
  if (!whole) return part;
  const [width, height] = [part.width * whole.width, part.height * whole.height];
  return {
    x: whole.x + part.x * whole.width,
    y: whole.y + part.y * whole.height,
    width,
    height,
    stretched: true,
  };
});

export const camera = computed(
  () => new Camera(wanted.value, plotSize.value.width, plotSize.value.height),
);

/** The view that the user has panned or zoomed to. @type {Box | undefined} */
let chosen;

export const isViewChosen = () => view.value === chosen;

/** From here on a link must show all that is in sight, wherever it is opened. */
export function holdView() {
  if (isViewChosen()) chosen = camera.value.box;
  view.value = camera.value.box;
}

/**
 * Puts what is under pixel `from` under `to`, and makes it `factor` times as large.
 * @type {(from: number[], to: number[], factor: number) => void}
 */
export function moveView(from, to, factor) {
  const { width, height } = plotSize.value;
  chosen = new Camera(view.value, width, height).moved(from, to, factor);
  view.value = chosen;
}

/** @type {(factor: number, about?: number[]) => void} */
export function zoom(factor, about = [camera.value.width / 2, camera.value.height / 2]) {
  moveView(about, about, factor);
}
