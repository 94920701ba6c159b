/** What is on screen where there is no room for everything. */

import { computed, effect, signal } from "../../../vendor/signals.js";
import { isPresenting } from "../run/projector.js";
import { isEmbedded } from "./controls.js";

/** @typedef {"read" | "why" | "charts" | "data" | "model"} Panel */

/** @param {string} condition */
function media(condition) {
  const query = matchMedia(condition);
  const matches = signal(query.matches);
  query.addEventListener("change", () => {
    matches.value = query.matches;
  });
  return matches;
}

const isSmall = media("(width < 1100px), (height < 480px)");

/** Whether the window is too low for the step card and a large tab together. */
export const isShort = media("(height < 940px)");

/** Whether one panel at a time stands beside the plot. The projector view has a layout of its own. */
export const isCompact = computed(() => isEmbedded || (isSmall.value && !isPresenting.value));

/** Null closes it, which a small embed needs for its plot. */
export const panel = signal(/** @type {Panel | null} */ ("why"));

/** What the lesson's open card asks the student to watch. */
export const subject = signal(/** @type {"card" | "tab" | null} */ (null));

/** Whether the open tab and the plot have changed places. */
export const isEnlarged = signal(false);

effect(() => {
  // The plot would be hidden with the tabs.
  if (isCompact.value && panel.value !== "charts") isEnlarged.value = false;
});
