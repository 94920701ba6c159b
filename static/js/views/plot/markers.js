/** The points: red triangles and blue discs, with squares on test points and rings on wrong ones. */

import { circle } from "./pen.js";
import { canStamp, stamp } from "./stamps.js";

/**
 * @typedef {import("./pen.js").Pen} Pen
 * @typedef {import("../theme.js").Palette} Palette
 * @typedef {import("../../scene/scene.js").Point} Point
 * @typedef {{pixel: number[], y: number, test: boolean, size: number}} Mark
 */

/** More marks than this are stamped rather than drawn one by one. */
export const CROWD = 600;

/**
 * Markers shrink on a small plot, and as it fills up.
 * @type {(count: number, width: number) => number}
 */
const markerRadius = (count, width) =>
  Math.max(2, (width < 480 ? 5 : 6) * Math.min(1, (120 / count) ** 0.25));

/**
 * Where each point is drawn. A blue point that shares its spot with a red one grows around it.
 * @type {(points: Point[], pixels: number[][], width: number, growth?: number[]) => Mark[]}
 */
export function layOut(points, pixels, width, growth) {
  const radius = markerRadius(points.length, width);
  /** @type {(index: number) => number} */
  const spot = (index) => Math.round(pixels[index][0]) * 2 ** 14 + Math.round(pixels[index][1]);
  const reds = new Set();
  // In a crowd, sharing a pixel is chance and says nothing.
  const isCrowd = points.length > CROWD;
  for (const [index, { y }] of points.entries()) if (!y && !isCrowd) reds.add(spot(index));
  return points.map(({ y, test }, index) => ({
    pixel: pixels[index],
    y,
    test,
    size:
      (y && !isCrowd && reds.has(spot(index)) ? 1.75 * radius : radius) * (growth?.[index] ?? 1),
  }));
}

/** @type {(pen: Pen, palette: Palette, marks: Mark[]) => void} */
function drawMarks(pen, palette, marks) {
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
function drawRings(pen, marks, colour, width, gap = 0) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  for (const { pixel, size } of marks) {
    pen.beginPath();
    circle(pen, pixel, Math.min(2.1 * size, 1.3 * size + 5) + gap);
    pen.stroke();
  }
}

/**
 * The points being looked at: swollen, in a halo of their own colour.
 * @type {(pen: Pen, palette: Palette, marks: Mark[], swell: number) => void}
 */
function drawPicked(pen, palette, marks, swell) {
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

/**
 * The marks that look alike, blue ones first, with sizes taken to a quarter of a pixel.
 * @type {(marks: Mark[], draw: (pen: Pen, marks: Mark[]) => void) => import("./stamps.js").Kind[]}
 */
function kindsOf(marks, draw) {
  /** @type {import("./stamps.js").Kind[]} */
  const kinds = [];
  for (const mark of marks) {
    const key = (mark.y ? 0 : 256) + 2 * Math.round(4 * mark.size) + Number(mark.test);
    kinds[key] ??= {
      reach: 2.3 * mark.size + 1,
      draw: (pen) => draw(pen, [{ ...mark, pixel: [0, 0] }]),
      places: [],
    };
    kinds[key].places.push(mark.pixel);
  }
  return kinds.filter(Boolean);
}

/**
 * @typedef {object} Emphasis All by index.
 * @property {boolean[]} wrong
 * @property {number[]} picked
 * @property {number} swell
 * @property {number | null} hovered
 */

/**
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {Mark[]} marks
 * @param {Emphasis} emphasis
 * @param {(index: number) => boolean} [included]
 */
export function drawPoints(
  pen,
  palette,
  marks,
  { wrong, picked, swell, hovered },
  included = () => true,
) {
  const shown = marks.filter((_mark, index) => included(index));
  const ringed = marks.filter((_mark, index) => wrong[index] && included(index));
  const isCrowd = marks.length > CROWD;
  const looked = picked.filter(included).map((index) => marks[index]);
  /** @type {[Mark[], (target: Pen, some: Mark[]) => void][]} */
  const layers = [
    [shown, (target, some) => drawMarks(target, palette, some)],
    [
      ringed,
      (target, some) =>
        drawRings(
          target,
          some,
          isCrowd ? palette.muted : palette.ink,
          marks.length > 300 ? 0.6 : 1.1,
        ),
    ],
    [looked, (target, some) => drawPicked(target, palette, some, swell)],
  ];
  // In a crowd the rings would blot out the colours, so they go underneath.
  if (isCrowd) [layers[0], layers[1]] = [layers[1], layers[0]];

  const stamped = isCrowd && canStamp(pen) ? layers.splice(0, looked.length > CROWD ? 3 : 2) : [];
  if (stamped.length)
    stamp(
      pen,
      stamped.flatMap(([some, draw]) => kindsOf(some, draw)),
    );
  for (const [some, draw] of layers) draw(pen, some);
  const marked = included(hovered ?? -1) && marks[hovered ?? -1];
  if (marked) drawRings(pen, [marked], marked.y ? palette.blue : palette.red, 2.5, 3);
}

/**
 * The index of the mark nearest to a pixel, if any is within `reach`.
 * @type {(marks: Mark[], pixel: number[], reach: number) => number | null}
 */
export function markNear(marks, [x, y], reach) {
  const distances = marks.map(({ pixel }) => Math.hypot(pixel[0] - x, pixel[1] - y));
  const nearest = distances.reduce((least, distance) => Math.min(least, distance), reach);
  return nearest < reach ? distances.indexOf(nearest) : null;
}
