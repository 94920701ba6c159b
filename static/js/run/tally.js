/** How a classifier does on the training and test points. */
import { computed } from "../../vendor/signals.js";
import { recent } from "../recent.js";
import { moment, scene } from "./player.js";

/**
 * @typedef {import("../scene/scene.js").Point} Point
 * @typedef {import("../models/classifier.js").Classifier} Classifier
 */

/** Whether each point is wrong. @type {(points: Point[], model: Classifier) => boolean[]} */
export const mistakesOf = recent(8, (points, model) => points.map((point) => model.isWrong(point)));

/** @type {(points: Point[], model: Classifier) => Record<"training" | "test", {wrong: number, all: number}>} */
export function tallyOf(points, model) {
  const counts = { training: { wrong: 0, all: 0 }, test: { wrong: 0, all: 0 } };
  for (const [index, wrong] of mistakesOf(points, model).entries()) {
    const count = points[index].test ? counts.test : counts.training;
    count.all++;
    if (wrong) count.wrong++;
  }
  return counts;
}

const model = computed(() => moment.value.model);

export const tally = computed(() => tallyOf(scene.value.points, model.value));

/** Null unless the model keeps a second line. */
export const keptTally = computed(
  () => model.value.kept && tallyOf(scene.value.points, model.value.kept),
);
