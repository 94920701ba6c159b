/** A few figures for every update of a run, kept even when the timeline forgets the updates. */
import { digitsOf } from "./line.js";

/**
 * @typedef {import("./line.js").Line} Line
 * @typedef {number[][]} Extent The lowest and highest value of each weight, and then of the bias.
 *
 * @typedef {object} Repeat A stretch of epochs that ends with the weights that began it.
 * @property {number} last Its last epoch.
 * @property {number} epochs
 * @property {number} updates
 * @property {number} visits Points examined by its end.
 */

const MOST_EPOCHS_COMPARED = 100_000;

/** @type {(line: Line, earlier?: Extent) => Extent} */
export const extentOf = ({ weights, bias }, earlier) =>
  [...weights, bias].map((value, i) => {
    const [low, high] = earlier?.[i] ?? [value, value];
    return [Math.min(low, value), Math.max(high, value)];
  });

export class Ledger {
  /** Points wrong after each update. @type {number[]} */
  errors = [];
  /** @type {number[]} */
  testErrors = [];
  /** The point that caused each update, or −1 if several did. @type {number[]} */
  causes = [];
  /** Updates made in each epoch that had any. @type {number[]} */
  perEpoch = [];
  /** @type {Repeat | null} */
  repeat = null;
  #epoch = -1;
  /** Where each start of an epoch was first seen. Null if the order makes no run repeat. */
  #starts;

  /**
   * @param {import("../scene/scene.js").Scene} scene
   * @param {Line} start
   * @param {number} size Training points.
   */
  constructor({ points, settings }, start, size) {
    this.size = size;
    /** The values of each weight, and then of the bias, after each update. */
    this.parameters = digitsOf(start).map(() => /** @type {number[]} */ ([]));
    /** The updates that each point has caused. */
    this.counts = new Uint32Array(points.length);
    this.extent = extentOf(start);
    /** @type {Map<string, {epochs: number, step: number}> | null} */
    this.#starts = settings.order === "cyclic" || settings.rule === "batch" ? new Map() : null;
  }

  /** @param {import("./timeline.js").Update} update */
  add(update) {
    if (update.epoch !== this.#epoch) {
      this.closeEpoch(update.before);
      this.#epoch = update.epoch;
      this.perEpoch.push(0);
    }
    const { line, causes } = update;
    this.perEpoch[this.perEpoch.length - 1]++;
    this.errors.push(update.errors);
    this.testErrors.push(update.testErrors);
    this.causes.push(causes.length === 1 ? causes[0] : -1);
    for (const [i, value] of [...line.weights, line.bias].entries()) this.parameters[i].push(value);
    for (const index of causes) this.counts[index]++;
    this.extent = extentOf(line, this.extent);
  }

  /** @param {Line} line The line between the latest epoch and the next. */
  closeEpoch(line) {
    const [key, epochs, step] = [String(digitsOf(line)), this.perEpoch.length, this.errors.length];
    const seen = this.#starts?.get(key);
    if (seen) {
      this.repeat = {
        last: this.#epoch,
        epochs: epochs - seen.epochs,
        updates: step - seen.step,
        visits: epochs * this.size,
      };
      this.#starts = null;
    } else if (epochs < MOST_EPOCHS_COMPARED) {
      this.#starts?.set(key, { epochs, step });
    }
  }
}
