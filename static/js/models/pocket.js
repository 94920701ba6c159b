/** The pocket perceptron: a line, and the best line so far. */
import { firstNumbers, Line, perceptron } from "./line.js";

/** @typedef {import("./setup.js").Setup} Setup */

export class Pocket extends Line {
  #kept;

  /**
   * @param {Setup} settings
   * @param {import("./line.js").Numbers} numbers
   * @param {Line} kept
   */
  constructor(settings, numbers, kept) {
    super(settings, numbers);
    this.#kept = kept;
  }

  get kept() {
    return this.#kept;
  }

  parameters() {
    return [...this.digits, ...this.#kept.digits];
  }

  /** @param {import("../run/api.js").ReplyStep} step */
  next(step) {
    const kept = new Line(this.settings, step.kept);
    const stays = String(kept.digits) === String(this.#kept.digits);
    return new Pocket(this.settings, step, stays ? this.#kept : kept);
  }
}

/** @type {import("./classifier.js").Kind} */
export const pocket = {
  uses: perceptron.uses,
  begin({ settings, points }, parameters) {
    const numbers = firstNumbers(settings, parameters);
    const [line, kept] = [
      numbers,
      firstNumbers(settings, parameters?.slice(parameters.length / 2)),
    ].map((each) => new Line(settings, each));
    /** @type {(candidate: Line) => number} */
    const errors = (candidate) =>
      points.filter((point) => !point.test && candidate.isWrong(point)).length;
    // The points may have been edited since the pocket was filled.
    return new Pocket(settings, numbers, parameters && errors(line) < errors(kept) ? line : kept);
  },
};
