/** A list of numbers that only grows, in blocks that are never copied and that the collector skips. */

const BLOCK = 4096;

export class Series {
  length = 0;
  /** @type {(Float64Array | Float32Array)[]} */
  #blocks = [];

  /** @param {Float64ArrayConstructor | Float32ArrayConstructor} kind Float32 holds counts exactly. */
  constructor(kind) {
    this.kind = kind;
  }

  /** @param {number} value */
  push(value) {
    if (this.length % BLOCK === 0) this.#blocks.push(new this.kind(BLOCK));
    this.#blocks[this.#blocks.length - 1][this.length++ % BLOCK] = value;
  }

  /** Not a number outside the list. @param {number} index */
  at(index) {
    return index >= 0 && index < this.length
      ? this.#blocks[Math.floor(index / BLOCK)][index % BLOCK]
      : Number.NaN;
  }
}
