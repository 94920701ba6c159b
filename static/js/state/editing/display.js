/** How the run is shown: its notation, the open tab, the projector view and an experiment. Links carry it. */

import { batch, computed, effect, signal } from "../../../vendor/signals.js";
import { config } from "../../domain/config.js";
import { biasAs } from "../../domain/scene/notation.js";
import { scene } from "../run/player.js";
import { byStage, isPresenting, presentsTab } from "../run/projector.js";
import { isCompact, panel } from "../screen/layout.js";
import { tab } from "../screen/selection.js";
import { preference } from "../storage.js";
import { temporary } from "./history.js";

/** @import { Display, Plan } from "../../domain/scene/display.js" */

const usualLabels = preference("labels", ["binary", "signed"]);
const usualBias = preference("bias-as", ["b", "w0", "threshold"]);

/** What the link or the user has asked for, which comes before this browser's habit. */
const asked = signal(/** @type {Pick<Display, "labels" | "bias_as">} */ ({}));

/** Whether the points came as −1 and +1, from a table or a worked example. */
const areSigned = computed(
  () =>
    Boolean(temporary.value.isSigned) || /^[-−]1,\+?1$/.test(String(scene.value.names?.classes)),
);

/** A choice that was made for other points does not overrule these. */
const askedOfSigned = signal(false);

/** Whether classes are written as 0 and 1, or as −1 and +1. Points that came as −1 and +1 keep that. */
export const labels = computed(() =>
  areSigned.value && !(askedOfSigned.value && asked.value.labels)
    ? "signed"
    : (asked.value.labels ?? usualLabels.value),
);

effect(() => {
  // The lessons' texts write b.
  biasAs.value = config().page === "lessons" ? "b" : (asked.value.bias_as ?? usualBias.value);
});

/** This browser remembers it. @param {Pick<Display, "labels" | "bias_as">} notation */
export function chooseNotation(notation) {
  batch(() => {
    asked.value = { ...asked.value, ...notation };
    if (notation.labels) askedOfSigned.value = areSigned.value;
    usualLabels.value = notation.labels ?? usualLabels.value;
    usualBias.value = notation.bias_as ?? usualBias.value;
  });
}

export const plan = signal(/** @type {Plan | null} */ (null));

/** @type {import("../../../vendor/signals.js").Signal<Display>} */
export const display = computed(() => ({
  labels: labels.value === "binary" ? asked.value.labels : labels.value,
  bias_as: biasAs.value === "b" ? asked.value.bias_as : biasAs.value,
  tab: (isPresenting.value ? presentsTab.value : tab.value !== "progress") ? tab.value : undefined,
  present: isPresenting.value || undefined,
  stages: (isPresenting.value && byStage.value) || undefined,
  ...plan.value,
}));

/** @param {Display} given */
export function applyDisplay({
  labels,
  bias_as,
  tab: open,
  present = false,
  stages = false,
  runs,
  ...rest
}) {
  [asked.value, askedOfSigned.value] = [{ labels, bias_as }, areSigned.value];
  [tab.value, presentsTab.value] = [open ?? "progress", Boolean(open)];
  isPresenting.value = present && config().page === "playground";
  byStage.value = stages;
  plan.value = runs ? { runs, ...rest } : null;
  if (open && isCompact.peek() && config().page === "playground") panel.value = "charts";
}
