/** How a classifier does on the training and test points. */

import { memoize } from "../memoize.js";

/** Whether each point is wrong. @type {(points: Point[], model: Classifier) => boolean[]} */
export const mistakesOf = memoize(8, (points, model) => model.mistakes(points));

/** @type {(points: Point[], model: Classifier) => Record<"training" | "test", {wrong: number, all: number}>} */
export function countErrors(points, model) {
  const counts = { training: { wrong: 0, all: 0 }, test: { wrong: 0, all: 0 } };
  for (const [index, wrong] of mistakesOf(points, model).entries()) {
    const count = points[index].test ? counts.test : counts.training;
    count.all++;
    if (wrong) count.wrong++;
  }
  return counts;
}
