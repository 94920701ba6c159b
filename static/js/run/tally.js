/** How the line on screen does on the training and test points. */
import { computed } from "../../vendor/signals.js";
import { isWrong } from "./line.js";
import { moment, scene } from "./player.js";

/** @type {(scene: import("../scene/scene.js").Scene, line: import("./line.js").Line) => Record<"training" | "test", {wrong: number, all: number}>} */
export function tallyOf({ points, settings }, line) {
  const counts = { training: { wrong: 0, all: 0 }, test: { wrong: 0, all: 0 } };
  for (const point of points) {
    const count = point.test ? counts.test : counts.training;
    count.all++;
    if (isWrong(line, point, settings)) count.wrong++;
  }
  return counts;
}

const line = computed(() => moment.value.line);

export const tally = computed(() => tallyOf(scene.value, line.value));
