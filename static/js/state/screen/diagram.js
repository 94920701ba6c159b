/** How a network's diagram is shown, and what is chosen in it. */

import { batch, computed, signal } from "../../../vendor/signals.js";
import { widthsOf } from "../../domain/scene/scene.js";
import { scenePoints, setup, stepSize, timeline } from "../run/player.js";
import { byStage, isPresenting, presentsTab } from "../run/projector.js";
import { isCompact, isEnlarged, panel } from "./layout.js";
import { hovered, selected } from "./selection.js";

/**
 * @typedef {object} Part A unit, or one of its weights. All three count from 0.
 * @property {number} layer From the first hidden layer. The inputs are layer −1.
 * @property {number} unit
 * @property {number | null} input Where the weight comes from, with the bias last. Null is the unit itself.
 */

export const wantsDiagram = signal(false);

/** Whether the diagram has each unit's picture, even where there is room for the numbers. */
export const wantsPictures = signal(false);

/** How many inputs there are, and how many units in each layer. Empty for any model but a network. */
export const widths = computed(() =>
  setup.value.model === "mlp" ? widthsOf(setup.value, setup.value.width) : [],
);

/** Whether the diagram and the plot have changed places. */
export const showsDiagram = computed(
  () => wantsDiagram.value && widths.value.length > 0 && !isEnlarged.value,
);

/** Whether Step shows one stage at a time. That needs the diagram or the projector's card, and an epoch is many steps. */
export const isStaged = computed(
  () =>
    byStage.value &&
    stepSize.value !== "epoch" &&
    (showsDiagram.value || (isPresenting.value && !presentsTab.value)),
);

/** Puts the diagram in the plot's place, with the step card beside it. */
export function showDiagram() {
  batch(() => {
    [wantsDiagram.value, isEnlarged.value, presentsTab.value] = [true, false, false];
    if (isCompact.value && panel.value === "charts") panel.value = "why";
  });
}

/** The index of the point that goes through the network before the first step: the one pointed at, or else the first. */
export const fedPoint = computed(
  () =>
    [hovered.value, selected.value, timeline.value.indices[0]].find(
      (index) => scenePoints.value[index ?? -1],
    ) ?? undefined,
);

export const choice = signal(/** @type {Part | null} */ (null));

/** The choice, while the network has such a part. */
export const chosen = computed(() => {
  if (!choice.value) return null;
  const { layer, unit, input } = choice.value;
  const exists = unit < widths.value[layer + 1] && (input === null || input <= widths.value[layer]);
  return exists ? choice.value : null;
});

/** The unit or weight whose arithmetic the card writes out. An input has none. */
export const chosenPart = computed(() => (chosen.value?.layer === -1 ? null : chosen.value));
