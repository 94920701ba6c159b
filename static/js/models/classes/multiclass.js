/** A classifier of three to ten classes: each has a score, and the highest wins. */

import { Classifier } from "../../domain/classifiers/classifier.js";
import { lossOf } from "../../domain/classifiers/output-units.js";
import { add, decimal, negate, sign } from "../../domain/numbers/decimal.js";

/** @type {(a: Decimal, b: Decimal) => number} */
export const compare = (a, b) => sign(add(a, negate(b)));

/** @abstract */
export class Multiclass extends Classifier {
  /** @param {Setup} settings */
  constructor(settings) {
    super(settings, 0);
  }

  /**
   * Each class's score in floats, which is quick enough to draw with.
   * @abstract
   * @type {(x: number[]) => number[]}
   */
  classEstimates(_x) {
    throw new TypeError("abstract");
  }

  /** Each class's score, as it is written out. @type {(x: number[]) => Decimal[]} */
  classScores(x) {
    return this.classEstimates(x).map(decimal);
  }

  /** The classes that have the highest score, in order. @type {(x: number[]) => number[]} */
  winners(x) {
    const scores = this.classEstimates(x);
    const top = Math.max(...scores);
    return [...scores.keys()].filter((y) => scores[y] === top);
  }

  /** Who is predicted among equal top scores. */
  get classTie() {
    return this.settings.multiclass === "rivals" ? "mistake" : this.settings.class_tie;
  }

  /** @param {number[]} x */
  classOf(x) {
    const winners = this.winners(x);
    if (winners.length > 1 && this.classTie === "mistake") return -1;
    return winners[this.classTie === "last" ? winners.length - 1 : 0];
  }

  /** The mean. @param {Point[]} points */
  loss(points) {
    const total = points.reduce(
      (sum, { x, y }) => sum + lossOf(this.settings, this.classEstimates(x), y),
      0,
    );
    return total / points.length;
  }
}

/** The places of the highest of some scores. @type {(scores: Decimal[]) => number[]} */
export function highest(scores) {
  const top = scores.reduce((most, score) => (compare(score, most) > 0 ? score : most));
  return [...scores.keys()].filter((y) => !compare(scores[y], top));
}
