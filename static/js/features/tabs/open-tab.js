/** Which tabs the model has, and which of them is open. */

import { computed } from "../../../vendor/signals.js";
import { areImages } from "../../domain/scene/symbols.js";
import { presenter } from "../../models/presenters.js";
import { scene, timeline } from "../../state/run/player.js";
import { plan } from "../../state/screen/panes.js";
import { tab } from "../../state/screen/selection.js";

/** @import { Tab } from "../../state/screen/selection.js" */

export const tabNames = computed(() => {
  const { model } = timeline.value.start;
  const own = presenter.value.tabs(model).concat(plan.value ? "experiment" : []);
  // Where the plot cannot show every column, the points' own tabs make up for it.
  /** @type {Tab[]} */
  const added = areImages(scene.value) ? ["draw", "confusion"] : ["confusion"];
  return model.settings.width === 2 ? own : own.toSpliced(own.indexOf("table"), 0, ...added);
});

/** The tabs that show a model's insides stand in for one another. @type {Tab[]} */
const MODEL_TABS = ["neuron", "bars", "network", "gram", "hidden"];

/** The chosen tab, or the nearest that this model has. */
export const openTab = computed(() => {
  const choices = [tab.value, ...(MODEL_TABS.includes(tab.value) ? MODEL_TABS : [])];
  return choices.find((name) => tabNames.value.includes(name)) ?? "progress";
});
