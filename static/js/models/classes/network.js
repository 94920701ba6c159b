/** A network with an output for each class. */

import { LinearModel } from "../../domain/classifiers/classifier.js";
import { outputsOf } from "../../domain/classifiers/output-units.js";
import { type } from "../mlp/model.js";
import { highest, Multiclass } from "./multiclass.js";

/** @import { MLP } from "../mlp/model.js" */

export class ClassNetwork extends Multiclass {
  /** @type {LinearModel[] | undefined} */
  #outputs;

  /** @param {MLP} network It holds the parameters, and works out the hidden layers. */
  constructor(network) {
    super(network.settings);
    this.network = network;
  }

  get size() {
    return this.network.size;
  }

  get values() {
    return this.network.values;
  }

  get layers() {
    return this.network.layers;
  }

  get unitLines() {
    return this.network.unitLines;
  }

  parameters() {
    return this.network.parameters();
  }

  /** @param {Step} step */
  next(step) {
    return new ClassNetwork(this.network.next(step));
  }

  /** @type {(to: ClassNetwork, part: number) => ClassNetwork} */
  toward(to, part) {
    return new ClassNetwork(this.network.toward(to.network, part));
  }

  /** The inputs, each hidden layer's outputs, and the scores. @param {number[]} x */
  forward(x) {
    return this.network.forward(x).with(-1, this.classEstimates(x));
  }

  /** @param {number[]} x */
  classEstimates(x) {
    const [seen, { values }, count] = [this.network.lastHidden(x), this, this.settings.class_count];
    const width = this.settings.hidden[this.settings.hidden.length - 1];
    const scores = [];
    for (let at = values.length - count * (width + 1); at < values.length; at++) {
      let sum = 0;
      for (let i = 0; i < width; i++) sum += values[at++] * seen[i];
      scores.push(sum + values[at]);
    }
    return scores;
  }

  /** @param {number[]} x */
  outputs(x) {
    return outputsOf(this.settings, this.classEstimates(x));
  }

  /** With two classes: how far blue's score is above red's. @param {number[]} x */
  estimate(x) {
    const [red, blue] = this.classEstimates(x);
    return blue - red;
  }

  /** With two classes. @param {number[]} x */
  predict(x) {
    return [0, -1, 1][this.classOf(x) + 1];
  }

  get #isWired() {
    return this.settings.activation === "step";
  }

  /** @param {number[]} x */
  classScores(x) {
    if (!this.#isWired) return super.classScores(x);
    const plain = { ...this.settings, features: null, scaling: null, exact: true };
    this.#outputs ??= this.layers[this.layers.length - 1].map(
      (unit) => new LinearModel(plain, unit),
    );
    const seen = Array.from(this.network.lastHidden(x));
    return this.#outputs.map((unit) => unit.score(seen));
  }

  /** @param {number[]} x */
  winners(x) {
    return this.#isWired ? highest(this.classScores(x)) : super.winners(x);
  }
}

/** @type {ModelType["begin"]} */
export const beginNetwork = (scene, parameters) =>
  new ClassNetwork(/** @type {MLP} */ (type.begin(scene, parameters)));
