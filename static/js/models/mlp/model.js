/** The multilayer perceptron: layers of units, the last of which is one unit that gives the score. */

import { Classifier, LinearModel } from "../../domain/classifiers/classifier.js";
import { lossOf, midway, outputsOf, sigmoid } from "../../domain/classifiers/output-units.js";
import { config } from "../../domain/config.js";
import { draws } from "../../domain/numbers/rng.js";
import { mix } from "../../domain/numbers/vectors.js";
import { widthsOf as shapeOf, unitsOf } from "../../domain/scene/scene.js";

/** @typedef {{weights: number[], bias: number}} Unit */

/** Away from 0, where nothing cancels, this is as exact as `Math.tanh` and quicker. @type {(z: number) => number} */
const tanh = (z) => (Math.abs(z) < 0.5 ? Math.tanh(z) : 1 - 2 / (Math.exp(2 * z) + 1));

/** @type {Record<Setup["activation"], (z: number) => number>} */
const ACTIVATIONS = { tanh, sigmoid, relu: (z) => Math.max(z, 0), step: (z) => Number(z > 0) };

/** @type {(settings: Setup) => number[]} */
export const widthsOf = (setup) => shapeOf(setup, setup.width);

/** The latest pass's outputs, layer by layer. */
const outputs = [0, 1, 2].map(() => new Float64Array(8));

export class MLP extends Classifier {
  /**
   * @param {Setup} settings
   * @param {Float64Array} values Layer by layer and unit by unit: the weights, and then the bias.
   */
  constructor(settings, values) {
    super(settings, values[values.length - 1]);
    this.values = values;
    if (settings.activation !== "step" && settings.outputs === "one") this.level = midway(settings);
  }

  get size() {
    return this.values.length + 24;
  }

  /** @returns {Unit[][]} */
  get layers() {
    return unitsOf([...this.values], widthsOf(this.settings));
  }

  get unitLines() {
    return this.layers[0].map((unit) => new LinearModel(this.settings, unit));
  }

  parameters() {
    return Array.from(this.values, String);
  }

  /** @param {Step} step */
  next({ layers }) {
    const values = new Float64Array(this.values.length);
    let at = 0;
    for (const { weights, biases } of layers) {
      for (let unit = 0; unit < weights.length; unit++) {
        for (const weight of weights[unit]) values[at++] = weight;
        values[at++] = biases[unit];
      }
    }
    return new MLP(this.settings, values);
  }

  /** @type {(to: MLP, part: number) => MLP} */
  toward(to, part) {
    return new MLP(
      this.settings,
      this.values.map((value, i) => mix(value, to.values[i], part)),
    );
  }

  /** The inputs, each hidden layer's outputs, and the output unit's sum. @param {number[]} x */
  forward(x) {
    const score = this.estimate(x);
    const hidden = this.settings.hidden.map((units, depth) => [
      ...outputs[depth].subarray(0, units),
    ]);
    return [this.inputs(x), ...hidden, [score]];
  }

  /** The last hidden layer's outputs, which the next pass overwrites. @type {(x: number[]) => ArrayLike<number>} */
  lastHidden(x) {
    const { values, settings } = this;
    const { hidden } = settings;
    const activation = ACTIVATIONS[settings.activation];
    const inputs = this.inputs(x);
    let at = 0;
    for (let unit = 0; unit < hidden[0]; unit++) {
      let sum = 0;
      for (let i = 0; i < inputs.length; i++) sum += values[at++] * inputs[i];
      outputs[0][unit] = activation(sum + values[at++]);
    }
    for (let depth = 1; depth < hidden.length; depth++) {
      const below = outputs[depth - 1];
      for (let unit = 0; unit < hidden[depth]; unit++) {
        let sum = 0;
        for (let i = 0; i < hidden[depth - 1]; i++) sum += values[at++] * below[i];
        outputs[depth][unit] = activation(sum + values[at++]);
      }
    }
    return outputs[hidden.length - 1];
  }

  /** @param {number[]} x */
  outputs(x) {
    return outputsOf(this.settings, [this.estimate(x)]);
  }

  /** @param {number[]} x */
  estimate(x) {
    const { values, settings } = this;
    const seen = this.lastHidden(x);
    const width = settings.hidden[settings.hidden.length - 1];
    let at = values.length - width - 1;
    let sum = 0;
    for (let i = 0; i < width; i++) sum += values[at++] * seen[i];
    return sum + values[at];
  }

  /** The mean. @param {Point[]} points */
  loss(points) {
    const total = points.reduce(
      (sum, { x, y }) => sum + lossOf(this.settings, [this.estimate(x)], y),
      0,
    );
    return total / points.length;
  }
}

/** A network of threshold units. Its outputs are exact, since a rounding error at 0 would flip one. */
class ThresholdNetwork extends MLP {
  #units = this.layers.map((units, depth) => {
    const sees = depth ? { features: null, scaling: null } : {};
    return units.map(
      (unit) => new LinearModel({ ...this.settings, ...sees, exact: true, dead_zone: 0 }, unit),
    );
  });

  /** The point, and then each hidden layer's outputs. @param {number[]} x */
  #pass(x) {
    const values = [x];
    for (const [depth, units] of this.#units.slice(0, -1).entries())
      values.push(units.map((unit) => Number(unit.predict(values[depth]) > 0)));
    return values;
  }

  get #output() {
    return this.#units[this.#units.length - 1][0];
  }

  /** @param {number[]} x */
  lastHidden(x) {
    return this.#pass(x)[this.#units.length - 1];
  }

  /** @param {number[]} x */
  forward(x) {
    return [this.inputs(x), ...this.#pass(x).slice(1), [this.estimate(x)]];
  }

  /** @param {number[]} x */
  estimate(x) {
    return this.#output.estimate(this.lastHidden(x));
  }

  /** @param {number[]} x */
  score(x) {
    return this.#output.score(this.lastHidden(x));
  }

  /** @param {number[]} x */
  side(x, level = 0) {
    return this.#output.side(this.lastHidden(x), level);
  }
}

/** The core's seeded start. @type {(settings: Setup) => number[]} */
function seeded(settings) {
  const widths = widthsOf(settings);
  const values = widths.slice(1).flatMap((units, depth) => {
    const inputs = widths[depth];
    const reach = Math.min(100, Math.floor(Math.sqrt(60_000 / inputs)));
    return draws(settings.seed, depth, units * (inputs + 1)).map((word, i) =>
      settings.learn_bias || i % (inputs + 1) < inputs
        ? ((word % (2 * reach + 1)) - reach) / 100
        : 0,
    );
  });
  const [inputs, units] = widths.slice(-2);
  for (let unit = 0; unit < units; unit++)
    values[values.length - 1 - unit * (inputs + 1)] = settings.bias;
  return values;
}

/** @type {ModelType} */
export const type = {
  shapedBy: ["hidden", "activation", "seed", "layers"],
  begin: ({ settings }, parameters) =>
    new (settings.activation === "step" ? ThresholdNetwork : MLP)(
      settings,
      Float64Array.from(parameters?.map(Number) ?? settings.layers ?? seeded(settings)),
    ),
  accepts: (parameters) => parameters.every((value) => Math.abs(value) <= config().limits.value),
  // Large inputs saturate the units, which then learn nothing.
  settingsForData: ({ names }) => (names && names.columns.length > 2 ? { standardise: true } : {}),
  updateMs: 25,
  isSubsampled: true,
};
