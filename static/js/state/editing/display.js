/** How the run is shown: its notation and its panes. Links carry both. */

import { computed, effect } from "../../../vendor/signals.js";
import { config } from "../../domain/config.js";
import { askedNotation, textbookOf } from "../../domain/editing/choices.js";
import * as actions from "../../domain/editing/settings.js";
import { biasAs } from "../../domain/scene/notation.js";
import { panes } from "../screen/panes.js";
import { preference } from "../storage.js";
import { dispatch, workspace } from "./history.js";

/** @import { Notation } from "../../domain/editing/choices.js" */

const usualLabels = preference("labels", ["binary", "signed"]);
const usualBias = preference("bias-as", ["b", "w0", "threshold"]);

/** This browser's, for links that name no notation. @returns {Notation} */
export const habit = () => ({ labels: usualLabels.value, bias_as: usualBias.value });

/** @param {Notation} notation */
export function remember({ labels = usualLabels.value, bias_as = usualBias.value }) {
  [usualLabels.value, usualBias.value] = [labels, bias_as];
}

const choices = computed(() => workspace.value.choices);
const asked = computed(() => askedNotation(choices.value));

/** Whether classes are written as 0 and 1, or as −1 and +1. */
export const labels = computed(() => asked.value.labels ?? choices.value.habit.labels ?? "binary");

effect(() => {
  const { bias_as = "b" } = { ...choices.value.habit, ...asked.value };
  // The lessons' texts write b.
  biasAs.value = config().page === "lessons" ? "b" : bias_as;
});

/** @param {Notation} notation */
export function chooseNotation(notation) {
  remember(notation);
  dispatch(actions.chooseNotation(notation));
}

/** @type {import("../../../vendor/signals.js").Signal<import("../../domain/scene/display.js").Display>} */
export const display = computed(() => ({
  textbook: textbookOf(choices.value) ?? undefined,
  labels: labels.value === "binary" ? asked.value.labels : labels.value,
  bias_as: biasAs.value === "b" ? asked.value.bias_as : biasAs.value,
  ...panes.value,
}));
