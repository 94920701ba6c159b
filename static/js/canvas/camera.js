/** Between the plane and a plot's pixels, with one scale for both axes unless the box is stretched. */

import { config } from "../domain/config.js";
import { roundTo } from "../domain/numbers/format.js";
import { clamp } from "../domain/numbers/vectors.js";
import { narrowestAt, WIDEST } from "../domain/scene/box.js";

/** Placed points snap to the coarsest decimal whose steps are at most this many pixels. */
const COARSEST_STEP = 13;

/** @type {(value: number) => number} */
const withinLimits = (value) => clamp(value, -config().limits.value, config().limits.value);

export class Camera {
  /**
   * @param {Box} box What must be in sight.
   * @param {number} width In CSS pixels.
   * @param {number} height
   */
  constructor(box, width, height) {
    this.width = width;
    this.height = height;
    const own = [width / box.width, height / box.height];
    /** Pixels for each unit, along each axis. */
    this.scales = box.stretched ? own : own.map(() => Math.min(...own));
    /** All that is in sight. @type {Box} */
    this.box = { ...box, width: width / this.scales[0], height: height / this.scales[1] };
  }

  /** @param {number[]} point */
  toPixel([x, y]) {
    const { box, scales } = this;
    return [this.width / 2 + (x - box.x) * scales[0], this.height / 2 - (y - box.y) * scales[1]];
  }

  /** @param {number[]} pixel */
  toPlane([left, top]) {
    const { box, scales } = this;
    return [
      box.x + (left - this.width / 2) / scales[0],
      box.y - (top - this.height / 2) / scales[1],
    ];
  }

  /**
   * The place under a pixel, with only the decimals that this zoom level warrants.
   * @param {number[]} pixel
   */
  place(pixel) {
    return this.toPlane(pixel).map((value, axis) =>
      withinLimits(roundTo(value, Math.floor(Math.log10(COARSEST_STEP / this.scales[axis])))),
    );
  }

  /** @param {number[]} point */
  shows(point) {
    const [left, top] = this.toPixel(point);
    return left >= 0 && left <= this.width && top >= 0 && top <= this.height;
  }

  /**
   * The box in sight once what is under pixel `from` is under `to`, and `factor` times as large.
   * @param {number[]} from
   * @param {number[]} to
   * @param {number} factor
   * @returns {Box}
   */
  moved(from, to, factor) {
    const [x, y] = this.toPlane(from);
    const { width, height, stretched } = this.box;
    const span = Math.max(width, height);
    const closest = stretched
      ? Math.min(width / narrowestAt(x, 0), height / narrowestAt(0, y))
      : span / narrowestAt(x, y);
    const allowed = Math.max(Math.min(factor, closest), Math.min(span / WIDEST, 1));
    const [across, up] = this.scales.map((scale) => scale * allowed);
    return {
      x: withinLimits(x - (to[0] - this.width / 2) / across),
      y: withinLimits(y + (to[1] - this.height / 2) / up),
      width: this.width / across,
      height: this.height / up,
      stretched,
    };
  }
}
