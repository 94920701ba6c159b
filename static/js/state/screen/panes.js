/** The open tab, a network's diagram, the projector view and an experiment, as a link carries them. */

import { computed, signal } from "../../../vendor/signals.js";
import { config } from "../../domain/config.js";
import { byStage, isPresenting, presentsTab } from "../run/projector.js";
import { choice, chosen, showsDiagram, wantsDiagram, wantsPictures } from "./diagram.js";
import { isCompact, panel } from "./layout.js";
import { tab } from "./selection.js";

/** @import { Display, Plan } from "../../domain/scene/display.js" */

export const plan = signal(/** @type {Plan | null} */ (null));

/** A link counts from 1, and the inputs are its layer 0. @param {import("./diagram.js").Part} part */
export const partToLink = ({ layer, unit, input }) =>
  [layer, unit, ...(input === null ? [] : [input])].map((index) => index + 1);

/** @param {number[]} numbers */
const partFromLink = ([layer, unit, input]) =>
  unit ? { layer: layer - 1, unit: unit - 1, input: input ? input - 1 : null } : null;

const shown = computed(() => ({
  tab: (isPresenting.value ? presentsTab.value : tab.value !== "progress") ? tab.value : undefined,
  present: isPresenting.value || undefined,
  stages: ((isPresenting.value || showsDiagram.value) && byStage.value) || undefined,
  diagram: showsDiagram.value || undefined,
  pictures: (showsDiagram.value && wantsPictures.value) || undefined,
  chosen: chosen.value ? partToLink(chosen.value) : undefined,
  ...plan.value,
}));

export const panes = {
  /** @returns {Display} */
  get value() {
    return shown.value;
  },
  set value({
    tab: open,
    present = false,
    stages = false,
    runs,
    measure,
    random,
    vary,
    values,
    ...network
  }) {
    [tab.value, presentsTab.value] = [open ?? "progress", Boolean(open)];
    isPresenting.value = present && config().page === "playground";
    byStage.value = stages;
    [wantsDiagram.value, wantsPictures.value] = [
      Boolean(network.diagram),
      Boolean(network.pictures),
    ];
    choice.value = partFromLink(network.chosen ?? []);
    plan.value = runs ? { runs, measure, random, vary, values } : null;
    if (open && !network.diagram && isCompact.peek() && config().page === "playground")
      panel.value = "charts";
  },
};
