/** Where each of three to ten classes wins on a plot, and the borders between them. */

import { traceRegion } from "../../../canvas/contour.js";
import { clip, frameOf } from "../../../canvas/geometry.js";
import { strokePath } from "../../../canvas/shapes.js";
import { memoize } from "../../../domain/memoize.js";
import { COLOURS } from "../../../domain/scene/classes.js";
import { arePlain } from "../../../domain/scene/features.js";
import { fillLoops } from "../plane/boundary.js";

/** @import { Camera } from "../../../canvas/camera.js" */
/** @import { Multiclass } from "../../../models/classes/multiclass.js" */
/** @import { Palette } from "../../../ui/theme.js" */

/**
 * @typedef {number[][][]} Paths Each is a list of pixels.
 *
 * @typedef {object} Condition It holds where its margin is above 0.
 * @property {(scores: number[]) => number} margin
 * @property {boolean} [orZero] Whether it also holds where the margin is 0 all over an area.
 * @property {boolean} [isBent] Whether the margin is other than linear in the scores.
 */

/** Traced borders that pass through the same square of this side, in pixels, are one border. */
const TRACED_CELL = 3;

/** Whether every score is linear along the plot's axes. @param {Multiclass} model */
const isFlat = (model) => model.classLines !== null && arePlain(model.settings.features);

/**
 * Every class's score at a pixel. Traces visit the same quarters of a pixel over and over.
 * @type {(camera: Camera, model: Multiclass) => (left: number, top: number) => number[]}
 */
const scoresOn = memoize(2, (camera, model) => {
  /** @type {Map<number, number[]>} */
  const known = new Map();
  return (left, top) => {
    const key = Math.round(4 * left) * 2 ** 15 + Math.round(4 * top);
    let scores = known.get(key);
    if (!scores) {
      scores = model.classEstimates(camera.toPlane([left, top]));
      known.set(key, scores);
    }
    return scores;
  };
});

/**
 * The loops around where all the conditions hold: half-planes clipped, or else a traced contour.
 * @type {(camera: Camera, model: Multiclass, conditions: Condition[], hints?: number[][]) => Paths}
 */
export function loopsWhere(camera, model, conditions, hints = []) {
  const scoresAt = scoresOn(camera, model);
  if (!isFlat(model) || conditions.some(({ isBent }) => isBent)) {
    /** @type {(left: number, top: number) => number} */
    const field = (left, top) => {
      const scores = scoresAt(left, top);
      let least = Number.MAX_VALUE;
      for (const { margin, orZero } of conditions)
        least = Math.min(least, margin(scores) || (orZero ? least : 0));
      return least;
    };
    return traceRegion(camera, field, hints, false).loops;
  }
  const { width, height } = camera;
  const samples = [scoresAt(0, 0), scoresAt(width, 0), scoresAt(0, height)];
  const corners = conditions.reduce((left, { margin, orZero }) => {
    const [origin, right, below] = samples.map(margin);
    if (!origin && !right && !below) return orZero ? left : [];
    return clip(
      left,
      ([x, y]) => origin + (right - origin) * (x / width) + (below - origin) * (y / height),
    ).kept;
  }, frameOf(camera));
  return areaOf(corners) > 1e-6 ? [corners] : [];
}

/** @type {(corners: number[][]) => number} */
const areaOf = (corners) =>
  Math.abs(
    corners.reduce((sum, [x, y], i) => {
      const [nextX, nextY] = corners[(i + 1) % corners.length];
      return sum + x * nextY - nextX * y;
    }, 0),
  ) / 2;

/**
 * The edges of some regions, without the plot's frame. One that two regions share comes once, or
 * its dashes would fill each other's gaps.
 * @type {(camera: Camera, regions: Paths[], areTraced?: boolean) => Paths}
 */
export function edgesOf({ width, height }, regions, areTraced) {
  const cell = areTraced ? TRACED_CELL : 0.01;
  /** The region that first had an edge through each cell. @type {Map<number, number>} */
  const owners = new Map();
  /** @type {Paths} */
  const paths = [];
  for (const [region, loops] of regions.entries()) {
    for (const loop of loops) {
      const ends = loop.map((from, i) => [from, loop[(i + 1) % loop.length]]);
      const isNew = ends.map(([[x, y], [toX, toY]]) => {
        if (Math.max(x, toX) < 0 || Math.min(x, toX) > width) return false;
        if (Math.max(y, toY) < 0 || Math.min(y, toY) > height) return false;
        // The nudge keeps a border along a row of cells from falling on both sides of it.
        const [column, row] = [x + toX, y + toY].map((sum) => Math.floor(sum / 2 / cell + 1e-3));
        const key = column * 2 ** 20 + row;
        if (!owners.has(key)) owners.set(key, region);
        return owners.get(key) === region;
      });
      // A traced border goes one cell further, to meet the others where three regions touch.
      const isDrawn = isNew.map(
        (own, i) => own || (areTraced && (isNew.at(i - 1) || isNew[(i + 1) % loop.length])),
      );
      for (const [i, [from, to]] of ends.entries()) {
        if (isDrawn[i] && isDrawn[i - 1]) paths[paths.length - 1].push(to);
        else if (isDrawn[i]) paths.push([from, to]);
      }
    }
  }
  return paths;
}

/**
 * Each class's region, and the borders. Where scores tie all over an area, the tie rule says whose
 * it is, if anyone's. `hints` has, for each class, pixels around which it may hold a small island.
 * @type {(camera: Camera, model: Multiclass, hints?: number[][][]) => {regions: Paths[], borders: Paths}}
 */
export const regionsOf = memoize(6, (camera, model, hints) => {
  const classes = [...Array(model.settings.class_count).keys()];
  const regions = classes.map((y) => {
    const conditions = classes
      .filter((rival) => rival !== y)
      .map((rival) => ({
        margin: (/** @type {number[]} */ scores) => scores[y] - scores[rival],
        orZero: model.classTie === (y < rival ? "first" : "last"),
      }));
    return loopsWhere(camera, model, conditions, hints?.[y]);
  });
  return { regions, borders: edgesOf(camera, regions, !isFlat(model)) };
});

/** @type {(ctx: CanvasRenderingContext2D, palette: Palette, regions: Paths[]) => void} */
export function fillRegions(ctx, palette, regions) {
  for (const [y, loops] of regions.entries()) fillLoops(ctx, loops, palette[`${COLOURS[y]}-area`]);
}

/** @type {(ctx: CanvasRenderingContext2D, paths: Paths, colour: string, width: number, dashes?: number[]) => void} */
export function strokePaths(ctx, paths, colour, width, dashes) {
  ctx.beginPath();
  for (const [[x, y], ...rest] of paths) {
    ctx.moveTo(x, y);
    for (const [left, top] of rest) ctx.lineTo(left, top);
  }
  strokePath(ctx, colour, width, dashes);
}
