/** Whether a perceptron is slow for a cause that standardising would mend. */

import { computed } from "../../../vendor/signals.js";
import { rangesOf } from "../../domain/numbers/vectors.js";
import { ruleOf } from "../../domain/scene/settings.js";
import { analysis } from "./analysis.js";
import { errorCounts } from "./error-counts.js";
import { isLinear, moment, scene, scenePoints } from "./player.js";

const STALLED_EPOCHS = 20;
const MOST_UNEQUAL = 10;

/** Whether one column's numbers dwarf the differences in another, or in itself. */
const hasUnequalColumns = computed(() => {
  const places = scenePoints.value.map(({ x }) => x);
  const ranges = rangesOf(places, [...(places[0] ?? []).keys()]).filter(
    ([low, high]) => low < high,
  );
  const largest = Math.max(...ranges.flat().map(Math.abs));
  return ranges.some(([low, high]) => largest > MOST_UNEQUAL * (high - low));
});

/** Whether a line exists, and unequal columns are what keeps the run from it. */
export function isStalledByScale() {
  const { status, epoch } = moment.value;
  const isSlow = status === "max_epochs" || (status === "running" && epoch >= STALLED_EPOCHS);
  return (
    isSlow &&
    errorCounts.value.training.wrong > 0 &&
    isLinear.value &&
    ruleOf(scene.value.settings).trigger === "on_mistakes" &&
    analysis.value?.separable === true &&
    analysis.value.rest_separable !== false &&
    !scene.value.settings.standardise &&
    hasUnequalColumns.value
  );
}
