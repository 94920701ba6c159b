/** Stepping one stage at a time, so that a class can predict what comes next. */

import { computed, effect, signal, untracked } from "../../../../vendor/signals.js";
import { animate } from "../../../state/run/animation.js";
import {
  atEnd,
  halt,
  lookAhead,
  moments,
  playing,
  revisions,
  stepSize,
} from "../../../state/run/player.js";
import { byStage, isPresenting, presentsTab, preview } from "../../../state/run/projector.js";
import { commands } from "../commands/commands.js";

/** The update's own stage is the step itself. */
const LAST_PREVIEWED = 2;

/** An epoch is many steps, and the stages are on the step card. */
const isStaged = computed(
  () => isPresenting.value && byStage.value && !presentsTab.value && stepSize.value !== "epoch",
);

/** The last stage on show of the step to come, or −1. */
const stage = signal(-1);

export function forward() {
  if (!isStaged.value || atEnd.value || stage.value === LAST_PREVIEWED) {
    stage.value = -1;
    return commands.step.run();
  }
  if (playing.value) return halt();
  animate(null);
  stage.value++;
}

export function back() {
  if (stage.value < 0) commands.back.run();
  else stage.value--;
}

effect(() => {
  [moments.value, isStaged.value, playing.value];
  stage.value = -1;
});

effect(() => {
  revisions.value;
  const moment = stage.value < 0 ? null : untracked(lookAhead);
  preview.value = moment && { moment, stage: stage.value };
});
