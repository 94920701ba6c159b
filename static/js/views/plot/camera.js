/** Between the plane and the plot's pixels, with one scale for both axes. */
import { computed, signal } from "../../../vendor/signals.js";
import { config } from "../../config.js";
import { roundTo } from "../../numbers/format.js";
import { narrowestAt, view, WIDEST } from "../../scene/view.js";

/** @typedef {import("../../scene/view.js").Box} Box */

/** Placed points snap to the coarsest decimal whose steps are at most this many pixels. */
const COARSEST_STEP = 9;

/** @type {(value: number) => number} */
const withinLimits = (value) =>
  Math.min(Math.max(value, -config.limits.value), config.limits.value);

export class Camera {
  /**
   * @param {Box} box What must be in sight.
   * @param {number} width In CSS pixels.
   * @param {number} height
   */
  constructor(box, width, height) {
    this.width = width;
    this.height = height;
    /** Pixels for each unit of the plane. */
    this.scale = Math.min(width / box.width, height / box.height);
    /** All that is in sight. @type {Box} */
    this.box = { x: box.x, y: box.y, width: width / this.scale, height: height / this.scale };
  }

  /** @param {number[]} point */
  toPixel([x, y]) {
    const { box, scale } = this;
    return [this.width / 2 + (x - box.x) * scale, this.height / 2 - (y - box.y) * scale];
  }

  /** @param {number[]} pixel */
  toPlane([left, top]) {
    const { box, scale } = this;
    return [box.x + (left - this.width / 2) / scale, box.y - (top - this.height / 2) / scale];
  }

  /**
   * The place under a pixel, with only the decimals that this zoom level warrants.
   * @param {number[]} pixel
   */
  place(pixel) {
    const exponent = Math.floor(Math.log10(COARSEST_STEP / this.scale));
    return this.toPlane(pixel).map((value) => withinLimits(roundTo(value, exponent)));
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
    const span = Math.max(this.box.width, this.box.height);
    const scale =
      (this.scale * span) / Math.min(Math.max(span / factor, narrowestAt(x, y)), WIDEST);
    return {
      x: withinLimits(x - (to[0] - this.width / 2) / scale),
      y: withinLimits(y + (to[1] - this.height / 2) / scale),
      width: this.width / scale,
      height: this.height / scale,
    };
  }
}

export const plotSize = signal({ width: 1, height: 1 });

export const camera = computed(
  () => new Camera(view.value, plotSize.value.width, plotSize.value.height),
);

/** @type {(factor: number, about?: number[]) => void} */
export function zoom(factor, about = [camera.value.width / 2, camera.value.height / 2]) {
  view.value = camera.value.moved(about, about, factor);
}
