/** Whether the plot shows the plane or the space of three features. */

import { computed, effect } from "../../../../vendor/signals.js";
import { timeline } from "../../../state/run/player.js";
import { lift } from "../../../state/screen/view.js";

export const canLift = computed(() => timeline.value.start.model.line?.weights.length === 3);

export const isLifted = computed(() => canLift.value && lift.value !== null);

effect(() => {
  if (!canLift.value && lift.value) lift.value = null;
});
