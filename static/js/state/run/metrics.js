/** The errors, loss and weights after every update of a run, kept even when the timeline forgets the updates. */

import { descends } from "../../domain/scene/settings.js";
import { Series } from "./series.js";

/** @import { StepMetrics, Update } from "./update.js" */

/**
 * @typedef {number[][]} Extent The lowest and highest value of each weight, and then of the bias.
 *
 * @typedef {object} Repeat A stretch of epochs that ends with the weights that began it.
 * @property {number} last Its last epoch.
 * @property {number} epochs
 * @property {number} updates
 * @property {number} visits Points examined by its end.
 */

const MOST_EPOCHS_COMPARED = 100_000;

/** More weights than these are not charted: of one line, and of all the lines of many classes. */
const [MOST_TRACED, MOST_TRACED_OF_MANY] = [8, 15];

/** @type {(model: Classifier, earlier?: Extent) => Extent} */
export const extentOf = (model, earlier) =>
  model.ownWeights.map((value, i) => {
    const [low, high] = earlier?.[i] ?? [value, value];
    return [Math.min(low, value), Math.max(high, value)];
  });

const short = () => new Series(Float32Array);

export class Metrics {
  /** Each figure after each update. @type {Record<keyof StepMetrics, Series>} */
  series = {
    errors: short(),
    testErrors: short(),
    keptErrors: short(),
    keptTestErrors: short(),
    loss: short(),
    testLoss: short(),
  };
  /** The point that caused each update, or −1 if several did. */
  causes = short();
  /** Updates made in each epoch that had any. @type {number[]} */
  perEpoch = [];
  /** @type {Repeat | null} */
  repeat = null;
  #epoch = -1;
  /** Where each start of an epoch was first seen. Null if such a run need not repeat. */
  #starts;
  /** Only the plane's views need it of weights that are not charted. */
  #extent;

  /**
   * @param {Scene} scene
   * @param {Classifier} start
   * @param {number} size Training points.
   */
  constructor({ points, settings }, start, size) {
    this.size = size;
    const weights = start.ownWeights;
    const isTraced = weights.length <= (start.classLines ? MOST_TRACED_OF_MANY : MOST_TRACED);
    /** The values of each weight, and then of the bias, after each update. None if they are too many. */
    this.parameters = isTraced ? weights.map(() => new Series(Float64Array)) : [];
    /** The updates that each point has caused. */
    this.counts = new Uint32Array(points.length);
    this.#extent = isTraced || start.settings.width === 2 ? extentOf(start) : undefined;
    const sameOrder =
      ["cyclic", "shuffle_once"].includes(settings.order) || settings.rule === "batch";
    const canRepeat = sameOrder && settings.decay === "none" && !descends(settings);
    /** @type {Map<string, {epochs: number, step: number}> | null} */
    this.#starts = canRepeat && weights.length ? new Map() : null;
  }

  /** As it stands now. */
  get extent() {
    return this.#extent?.map((range) => [...range]);
  }

  /** @param {Update} update */
  add(update) {
    if (update.epoch !== this.#epoch) {
      this.closeEpoch(update.before);
      this.#epoch = update.epoch;
      this.perEpoch.push(0);
    }
    const { after, causes, metrics } = update;
    this.perEpoch[this.perEpoch.length - 1]++;
    for (const name of /** @type {(keyof StepMetrics)[]} */ (Object.keys(metrics))) {
      if (metrics[name] !== undefined) this.series[name].push(Math.min(metrics[name], 1e38));
    }
    this.causes.push(causes.length === 1 ? causes[0] : -1);
    for (const index of causes) this.counts[index]++;
    if (!this.#extent) return;
    const weights = after.ownWeights;
    for (let i = 0; i < weights.length; i++) {
      const range = this.#extent[i];
      range[0] = Math.min(range[0], weights[i]);
      range[1] = Math.max(range[1], weights[i]);
      this.parameters[i]?.push(weights[i]);
    }
  }

  /** @param {Classifier} model As it stood between the latest epoch and the next. */
  closeEpoch(model) {
    if (!this.#starts) return;
    const [key, epochs, step] = [String(model.digits), this.perEpoch.length, this.causes.length];
    const seen = this.#starts.get(key);
    if (seen) {
      this.repeat = {
        last: this.#epoch,
        epochs: epochs - seen.epochs,
        updates: step - seen.step,
        visits: epochs * this.size,
      };
      this.#starts = null;
    } else if (epochs < MOST_EPOCHS_COMPARED) {
      this.#starts.set(key, { epochs, step });
    }
  }
}
