/** The output units of a network or a logistic neuron: what they give, what they aim at, and their loss. */

/** @typedef {Pick<Settings, "loss" | "output" | "targets">} Objective */

/** @type {(z: number) => number} */
export const sigmoid = (z) => 1 / (1 + Math.exp(-z));

/** Each class's probability. @type {(scores: number[]) => number[]} */
export function softmax(scores) {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

/** −ln of class y's probability, in a form that cannot overflow. @type {(scores: number[], y: number) => number} */
function crossEntropy(scores, y) {
  const top = scores.indexOf(Math.max(...scores));
  const others = scores.reduce(
    (sum, score, i) => sum + (i === top ? 0 : Math.exp(score - scores[top])),
    0,
  );
  return Math.log1p(others) + (scores[top] - scores[y]);
}

/** @type {(settings: Pick<Settings, "loss">) => boolean} */
export const isSquared = ({ loss }) => loss === "squared_error";

/** @type {(settings: Objective, sums: number[]) => number[]} */
export function outputsOf(settings, sums) {
  if (settings.output === "linear") return sums;
  return isSquared(settings) || sums.length === 1 ? sums.map(sigmoid) : softmax(sums);
}

/** What each of `count` outputs aims at for a point of class y. @type {(settings: Objective, y: number, count: number) => number[]} */
export function targetsOf(settings, y, count) {
  const [low, high] = isSquared(settings) ? settings.targets : [0, 1];
  return Array.from({ length: count }, (_none, i) => (y === (count > 1 ? i : 1) ? high : low));
}

/** Of one point. @type {(settings: Objective, sums: number[], y: number) => number} */
export function lossOf(settings, sums, y) {
  if (!isSquared(settings)) return crossEntropy(sums.length > 1 ? sums : [0, sums[0]], y);
  const targets = targetsOf(settings, y, sums.length);
  return outputsOf(settings, sums).reduce((sum, o, i) => sum + (targets[i] - o) ** 2 / 2, 0);
}

/** In the place of an endless level, which could not be drawn. No sum comes near it. */
const OUT_OF_REACH = 1e100;

/** The sum at which a single output is as near to one target as to the other. @type {(settings: Objective) => number} */
export function midway(settings) {
  if (!isSquared(settings)) return 0;
  const middle = (settings.targets[0] + settings.targets[1]) / 2;
  if (settings.output === "linear") return middle;
  if (middle > 0 && middle < 1) return Math.log(middle / (1 - middle));
  return middle > 0 ? OUT_OF_REACH : -OUT_OF_REACH;
}
