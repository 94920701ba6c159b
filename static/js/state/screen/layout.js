/** What is on screen where there is no room for everything. */

import { computed, effect, signal } from "../../../vendor/signals.js";
import { isPresenting } from "../run/projector.js";
import { isEmbedded } from "./controls.js";

/** @typedef {"read" | "why" | "charts" | "data" | "model"} Panel */

const query = matchMedia("(width < 1100px), (height < 480px)");

const isSmall = signal(query.matches);
query.addEventListener("change", () => {
  isSmall.value = query.matches;
});

/** Whether one panel at a time stands beside the plot. The projector view has a layout of its own. */
export const isCompact = computed(() => isEmbedded || (isSmall.value && !isPresenting.value));

/** Null closes it, which a small embed needs for its plot. */
export const panel = signal(/** @type {Panel | null} */ ("why"));

/** Whether the open tab and the plot have changed places. */
export const isEnlarged = signal(false);

effect(() => {
  // The plot would be hidden with the tabs.
  if (isCompact.value && panel.value !== "charts") isEnlarged.value = false;
});
