/** Stepping one stage at a time, so that a class can predict what comes next. */

import { computed, effect, untracked } from "../../../../vendor/signals.js";
import { animate } from "../../../state/run/animation.js";
import {
  atEnd,
  halt,
  lookAhead,
  moment,
  moments,
  playing,
  revisions,
  stepBack,
  stepSize,
  waiting,
} from "../../../state/run/player.js";
import { preview, withheld } from "../../../state/run/projector.js";
import { isStaged, showsDiagram } from "../../../state/screen/diagram.js";

/** The update's own stage is the step itself. */
const PREVIEWED = 3;

/** How many stages of the step to come are on show. */
const stages = computed(() => Math.min(withheld.value?.stage ?? 0, PREVIEWED));

/** @param {number} count */
function showStages(count) {
  if (count !== stages.peek()) withheld.value = { ...withheld.peek(), stage: count || undefined };
}

/** Shows one more stage. False if it is for Step to make the step. */
export function nextStage() {
  if (!isStaged.value || atEnd.value || stages.value === PREVIEWED) {
    showStages(0);
    return false;
  }
  if (playing.value) halt();
  else {
    animate(null);
    showStages(stages.value + 1);
  }
  return true;
}

/** Shows one stage less, and on a diagram takes back only a step's last. False if it is for Back to go back. */
export function previousStage() {
  if (stages.value) showStages(stages.value - 1);
  else if (isStaged.value && showsDiagram.value && moment.value.visits) {
    stepBack();
    animate(null);
    showStages(PREVIEWED);
  } else return false;
  return true;
}

const isOnItsWay = computed(() => waiting.value.length > 0);
let wasOnItsWay = false;

// Leaving a moment ends its stages. Arriving does not, as a link names them before its step has come.
effect(() => {
  [moments.value, isStaged.value, playing.value];
  if (!wasOnItsWay) showStages(0);
  wasOnItsWay = isOnItsWay.value;
});

effect(() => {
  [revisions.value, moments.value, stepSize.value];
  const next = stages.value && !isOnItsWay.value && !atEnd.value ? untracked(lookAhead) : null;
  preview.value = next && { moment: next, stage: stages.value - 1 };
});
