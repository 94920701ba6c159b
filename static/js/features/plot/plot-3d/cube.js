/** The space of three features as a cube, each axis to its own scale, seen from some direction. */

import { clip } from "../../../canvas/geometry.js";
import { dot, rangesOf } from "../../../domain/numbers/vectors.js";

/** The cube's height beside its width, and the part of it that the points fill. */
const HEIGHT = 0.8;
const FILLED = 0.75;

/** @type {(a: number[], b: number[]) => number[]} */
const cross = (a, b) => [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);

/** Between features and places in the cube, which reaches from −1 to 1. */
export class Cube {
  /** @param {number[][]} contents The features of each point. */
  constructor(contents) {
    const ranges = contents.length ? rangesOf(contents, [0, 1, 2]) : Array(3).fill([-1, 1]);
    this.middle = ranges.map(([low, high]) => (low + high) / 2);
    this.reach = ranges.map(
      ([low, high]) => Math.max((high - low) / 2 / FILLED, 1e-9 * Math.abs(low)) || 1,
    );
  }

  /** @param {number[]} features */
  place(features) {
    return features.map((value, axis) => (value - this.middle[axis]) / this.reach[axis]);
  }

  /**
   * The plane where a line's score is 0: its unit normal, and its corners within the cube.
   * @param {{weights: number[], bias: number, level?: number}} line
   */
  cut({ weights, bias, level = 0 }) {
    const slopes = weights.map((weight, axis) => weight * this.reach[axis]);
    const length = Math.hypot(...slopes);
    if (!length) return { normal: slopes, offset: 0, corners: [] };
    const normal = slopes.map((slope) => slope / length);
    const offset = (dot(weights, this.middle) + bias - level) / length;
    const first = cross(normal, Math.abs(normal[0]) < 0.7 ? [1, 0, 0] : [0, 1, 0]);
    const second = cross(normal, first);
    let corners = [
      [4, 4],
      [-4, 4],
      [-4, -4],
      [4, -4],
    ].map(([a, b]) =>
      normal.map((value, axis) => a * first[axis] + b * second[axis] - offset * value),
    );
    for (const axis of [0, 1, 2]) {
      for (const side of [1, -1]) corners = clip(corners, (place) => 1 - side * place[axis]).kept;
    }
    return { normal, offset, corners };
  }
}

/** Between places in the cube and pixels. */
export class Camera3D {
  /**
   * @param {import("../../../canvas/geometry.js").Size} size
   * @param {number[]} direction Its turn and tilt, in degrees.
   * @param {number} raised From 0, flat on the floor and seen from above, to 1.
   */
  constructor({ width, height }, [turn, tilt], raised) {
    const [around, above] = [turn * raised, 90 + (tilt - 90) * raised].map(
      (angle) => (angle * Math.PI) / 180,
    );
    const back = [Math.sin(around), Math.cos(around)];
    this.right = [back[1], -back[0], 0];
    this.up = [...back.map((value) => value * Math.sin(above)), HEIGHT * Math.cos(above)];
    /** From the cube to the camera. */
    this.toward = [...back.map((value) => -value * Math.cos(above)), Math.sin(above) / HEIGHT];
    this.raised = raised;
    this.centre = [width / 2 + 8, height / 2 - 6];
    const tall = 2 * (Math.SQRT2 * Math.abs(Math.sin(above)) + this.up[2]);
    this.scale = Math.min((width - 70) / (2 * Math.SQRT2), (height - 64) / Math.max(tall, 2.4));
  }

  /** @param {number[]} place */
  toPixel([x, y, z]) {
    const place = [x, y, (z + 1) * this.raised - 1];
    return [
      this.centre[0] + dot(place, this.right) * this.scale,
      this.centre[1] - dot(place, this.up) * this.scale,
    ];
  }

  /** @type {(plane: ReturnType<Cube["cut"]>) => boolean} */
  facesBlue({ normal }) {
    return dot(normal, this.toward) > 0;
  }

  /** @type {(plane: ReturnType<Cube["cut"]>, place: number[]) => boolean} */
  hides({ normal, offset }, place) {
    return (dot(normal, place) + offset) * dot(normal, this.toward) < 0;
  }
}
