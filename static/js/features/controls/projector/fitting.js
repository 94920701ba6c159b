/** Makes room on the projector for a step card that is too long, since a class cannot scroll. */

import { effect } from "../../../../vendor/signals.js";
import { scene } from "../../../state/run/player.js";
import { isPresenting, presentsTab } from "../../../state/run/projector.js";
import { element } from "../../../ui/mount.js";

/** The panel's share of the width in per cent, and the scale of its text. It widens before the text shrinks. */
const FITS = [
  [45, 1],
  [54, 1],
  [62, 1],
  [62, 0.93],
  [62, 0.86],
  [62, 0.8],
  [62, 0.74],
];

/** The panel keeps the room that it has taken until the scene or the window changes. @param {{value: unknown}} windowSize */
export function keepCardInView(windowSize) {
  const [page, panel] = [element("page"), element("explanation")];
  let level = 0;
  /** @param {number} next */
  function take(next) {
    level = next;
    page.style.setProperty("--side", `${FITS[level][0]}%`);
    page.style.setProperty("--fit", String(FITS[level][1]));
    // Each stage holds the greatest height that it has had.
    for (const stage of element("step-card").getElementsByTagName("li")) stage.style.minHeight = "";
  }
  function fit() {
    if (!isPresenting.value || presentsTab.value) return;
    while (panel.scrollHeight > panel.clientHeight && level < FITS.length - 1) take(level + 1);
  }
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const part of [...element("why").children, element("reveal")]) observer.observe(part);
  effect(() => {
    [scene.value, windowSize.value, isPresenting.value, presentsTab.value];
    if (level) take(0);
    requestAnimationFrame(fit);
  });
}
