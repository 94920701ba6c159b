/** The points: red triangles and blue discs, with squares on test points and rings on wrong ones. */
import { circle } from "./pen.js";

/**
 * @typedef {import("./pen.js").Pen} Pen
 * @typedef {import("../theme.js").Palette} Palette
 * @typedef {import("../../scene/scene.js").Point} Point
 * @typedef {{pixel: number[], y: number, test: boolean, size: number}} Mark
 */

/**
 * Markers shrink on a small plot, and as it fills up.
 * @type {(count: number, width: number) => number}
 */
export const markerRadius = (count, width) =>
  Math.max(2, (width < 480 ? 5 : 6) * Math.min(1, (120 / count) ** 0.25));

/**
 * Where each point is drawn. A blue point that shares its spot with a red one grows around it.
 * @type {(points: Point[], camera: import("./camera.js").Camera) => Mark[]}
 */
export function layOut(points, camera) {
  const radius = markerRadius(points.length, camera.width);
  const pixels = points.map(({ x }) => camera.toPixel(x));
  /** @type {(index: number) => string} */
  const spot = (index) => `${Math.round(pixels[index][0])} ${Math.round(pixels[index][1])}`;
  const reds = new Set([...points.keys()].filter((index) => !points[index].y).map(spot));
  return points.map(({ y, test }, index) => ({
    pixel: pixels[index],
    y,
    test,
    size: y && reds.has(spot(index)) ? 1.75 * radius : radius,
  }));
}

/** @type {(pen: Pen, palette: Palette, marks: Mark[]) => void} */
export function drawMarks(pen, palette, marks) {
  for (const { pixel, y, test, size } of [
    ...marks.filter(({ y }) => y),
    ...marks.filter(({ y }) => !y),
  ]) {
    const [left, top] = pixel;
    pen.fillStyle = y ? palette.blue : palette.red;
    if (test) {
      pen.strokeStyle = pen.fillStyle;
      pen.lineWidth = 1.2;
      pen.strokeRect(left - 1.45 * size, top - 1.45 * size, 2.9 * size, 2.9 * size);
    }
    const radius = test ? 0.75 * size : size;
    pen.beginPath();
    if (y) {
      circle(pen, pixel, radius);
    } else {
      pen.moveTo(left, top - 1.25 * radius);
      pen.lineTo(left + 1.2 * radius, top + 0.85 * radius);
      pen.lineTo(left - 1.2 * radius, top + 0.85 * radius);
      pen.closePath();
    }
    pen.strokeStyle = palette.surface;
    pen.lineWidth = size / 2.5;
    pen.stroke();
    pen.fill();
  }
}

/** @type {(pen: Pen, marks: Mark[], colour: string, width: number, gap?: number) => void} */
export function drawRings(pen, marks, colour, width, gap = 0) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  for (const { pixel, size } of marks) {
    pen.beginPath();
    circle(pen, pixel, 2.1 * size + gap);
    pen.stroke();
  }
}

/**
 * The points being looked at: swollen, in a halo of their own colour.
 * @type {(pen: Pen, palette: Palette, marks: Mark[], swell: number) => void}
 */
export function drawPicked(pen, palette, marks, swell) {
  pen.globalAlpha = 0.22;
  for (const { pixel, y, size } of marks) {
    pen.beginPath();
    circle(pen, pixel, size * (1 + (marks.length > 4 ? 1.2 : 2.4) * swell));
    pen.fillStyle = y ? palette.blue : palette.red;
    pen.fill();
  }
  pen.globalAlpha = 1;
  drawMarks(
    pen,
    palette,
    marks.map((mark) => ({ ...mark, size: mark.size * (1 + 0.35 * swell) })),
  );
}
