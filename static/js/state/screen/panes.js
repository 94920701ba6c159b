/** The open tab, the projector view and an experiment, as a link carries them. */

import { computed, signal } from "../../../vendor/signals.js";
import { config } from "../../domain/config.js";
import { byStage, isPresenting, presentsTab } from "../run/projector.js";
import { isCompact, panel } from "./layout.js";
import { tab } from "./selection.js";

/** @import { Display, Plan } from "../../domain/scene/display.js" */

export const plan = signal(/** @type {Plan | null} */ (null));

const shown = computed(() => ({
  tab: (isPresenting.value ? presentsTab.value : tab.value !== "progress") ? tab.value : undefined,
  present: isPresenting.value || undefined,
  stages: (isPresenting.value && byStage.value) || undefined,
  ...plan.value,
}));

export const panes = {
  /** @returns {Display} */
  get value() {
    return shown.value;
  },
  set value({ tab: open, present = false, stages = false, runs, random, vary, values }) {
    [tab.value, presentsTab.value] = [open ?? "progress", Boolean(open)];
    isPresenting.value = present && config().page === "playground";
    byStage.value = stages;
    plan.value = runs ? { runs, random, vary, values } : null;
    if (open && isCompact.peek() && config().page === "playground") panel.value = "charts";
  },
};
