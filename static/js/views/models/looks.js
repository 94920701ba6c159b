/** How the page presents each model. Each is one file, and one line here. */

import { computed } from "../../../vendor/signals.js";
import { scene, timeline } from "../../run/player.js";
import { tab } from "../selection.js";
import { arePictures } from "../symbols.js";
import { averaged, pocket } from "./keepers.js";
import { kernel } from "./kernel.js";
import { perceptron } from "./line.js";
import { mlp } from "./network.js";

/**
 * @typedef {import("../../scene/scene.js").Scene} Scene
 * @typedef {import("../symbols.js").Labels} Labels
 * @typedef {import("../selection.js").Tab} Tab
 */

/**
 * @template Model
 * @typedef {object} Look
 * @property {string} title
 * @property {string} [idea] Said in place of the verdict, by a model that is not bound to a line.
 * @property {string[]} stages The step card's. The `explain` functions give the first four's texts.
 * @property {(scene: Scene, model: Model, index: number, after: Model | null, labels: Labels, diverged: boolean) => unknown[]} explainPoint
 * @property {(scene: Scene, before: Model, causes: number[], after: Model) => unknown[]} explainBatch
 * @property {(scene: Scene, model: Model, labels: Labels) => unknown[]} explainRule Before any step.
 * @property {(scene: Scene, model: Model, before: Model | null) => unknown} [explainKept]
 * @property {string} [keptName]
 * @property {(model: Model, format: (value: import("../../numbers/format.js").Numeric) => string, inFull?: boolean) => string} equation
 * @property {(model: Model) => string} [aside] Written under the equation.
 * @property {(model: Model) => string} whyBlank Why every score is the bias, if it is.
 * @property {(model: Model, points: Scene["points"]) => string[]} summary A label and a text, for Compare.
 * @property {(model: Model) => Tab[]} tabs
 * @property {("errors" | "epochs" | "weights" | "loss")[]} charts
 * @property {(model: Model, byPoint: boolean) => string[]} columns The table's, for the parameters.
 * @property {(model: Model, point: number | null, figures?: import("../../run/ledger.js").Figures) => string[]} cells
 * @property {(model: Model, point: number | null, figures?: import("../../run/ledger.js").Figures) => string[][]} record
 *   For an exported table: each parameter's name, and its value in full.
 * @property {string} [advice] For a run that has reached its epoch limit.
 * @property {(model: Model) => number[]} [growth] How many times its usual size each point is drawn.
 * @property {boolean} [learnsFromAll] Whether correct points cause updates too.
 */

/** @type {Record<Scene["settings"]["model"], Look<any>>} */
export const LOOKS = { perceptron, pocket, averaged, kernel, mlp };

export const look = computed(() => LOOKS[scene.value.settings.model]);

export const tabNames = computed(() => {
  const { model } = timeline.value.start;
  const own = look.value.tabs(model);
  // Where the plot cannot show every column, the points' own tabs make up for it.
  /** @type {Tab[]} */
  const added = arePictures(scene.value) ? ["draw", "confusion"] : ["confusion"];
  return model.settings.width === 2 ? own : own.toSpliced(own.indexOf("table"), 0, ...added);
});

/** The tabs that show a model's insides stand in for one another. @type {Tab[]} */
const INSIDES = ["neuron", "bars", "network", "gram", "hidden"];

/** The chosen tab, or the nearest that this model has. */
export const openTab = computed(() => {
  const choices = [tab.value, ...(INSIDES.includes(tab.value) ? INSIDES : [])];
  return choices.find((name) => tabNames.value.includes(name)) ?? "progress";
});
