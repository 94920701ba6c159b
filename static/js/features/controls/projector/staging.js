/** Stepping one stage at a time, so that a class can predict what comes next. */

import { computed, effect, untracked } from "../../../../vendor/signals.js";
import { animate } from "../../../state/run/animation.js";
import {
  atEnd,
  halt,
  lookAhead,
  moments,
  playing,
  revisions,
  stepSize,
  waiting,
} from "../../../state/run/player.js";
import {
  byStage,
  isPresenting,
  presentsTab,
  preview,
  withheld,
} from "../../../state/run/projector.js";
import { commands } from "../commands/commands.js";

/** The update's own stage is the step itself. */
const PREVIEWED = 3;

/** An epoch is many steps, and the stages are on the step card. */
const isStaged = computed(
  () => isPresenting.value && byStage.value && !presentsTab.value && stepSize.value !== "epoch",
);

/** How many stages of the step to come are on show. */
const stages = computed(() => Math.min(withheld.value?.stage ?? 0, PREVIEWED));

/** @param {number} count */
function showStages(count) {
  if (count !== stages.peek()) withheld.value = { ...withheld.peek(), stage: count || undefined };
}

export function forward() {
  if (!isStaged.value || atEnd.value || stages.value === PREVIEWED) {
    showStages(0);
    return commands.step.run();
  }
  if (playing.value) return halt();
  animate(null);
  showStages(stages.value + 1);
}

export function back() {
  if (stages.value) showStages(stages.value - 1);
  else commands.back.run();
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
  const moment = stages.value && !isOnItsWay.value && !atEnd.value ? untracked(lookAhead) : null;
  preview.value = moment && { moment, stage: stages.value - 1 };
});
