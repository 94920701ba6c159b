/** What is shaded over the classes' regions: probabilities, each class's claim, and a slice's patches. */

import { traceRegion } from "../../../canvas/contour.js";
import { discs } from "../../../canvas/shapes.js";
import { memoize } from "../../../domain/memoize.js";
import { along, clamp, mix } from "../../../domain/numbers/vectors.js";
import { COLOURS } from "../../../domain/scene/classes.js";
import { scenePoints } from "../../../state/run/player.js";
import { palette } from "../../../ui/theme.js";
import { fillLoops } from "../plane/boundary.js";
import { places } from "../plane/projection.js";
import { LEVELS, PATCH_RADIUS } from "../plane/shading.js";
import { camera } from "../plane/viewport.js";
import { edgesOf, loopsWhere, strokePaths } from "./regions.js";

/** @import { Camera } from "../../../canvas/camera.js" */
/** @import { Multiclass } from "../../../models/classes/multiclass.js" */
/** @import { Paths } from "./regions.js" */

/** Faint shades need no sharp edges, so they are traced on a plot this many times smaller. */
const SHRINK = 3;
/** Pixels between the places where the probabilities are worked out, and between hatches. */
const [SAMPLE, HATCH] = [9, 11];

/** Each class's log-odds. @type {(scores: number[]) => number[]} */
function logOdds(scores) {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, each) => sum + each);
  return scores.map((score, y) => score - top - Math.log(Math.max(total - odds[y], 1e-15)));
}

/** For each class, where its probability passes each level. @type {(camera: Camera, model: Multiclass) => Paths[][]} */
const levelsOf = memoize(1, (camera, model) => {
  const [columns, rows] = [camera.width, camera.height].map((side) => Math.ceil(side / SAMPLE) + 1);
  /** @type {(node: number) => number[]} */
  const pixelOf = (node) => [(node % columns) * SAMPLE, Math.floor(node / columns) * SAMPLE];
  const nodes = Array.from({ length: columns * rows }, (_node, i) =>
    logOdds(model.classEstimates(camera.toPlane(pixelOf(i)))),
  );
  const small = { width: camera.width / SHRINK, height: camera.height / SHRINK };
  return nodes[0].map((_odds, y) => {
    /** @type {(left: number, top: number) => number} */
    const between = (left, top) => {
      const across = clamp((left * SHRINK) / SAMPLE, 0, columns - 1.001);
      const down = clamp((top * SHRINK) / SAMPLE, 0, rows - 1.001);
      const node = Math.floor(down) * columns + Math.floor(across);
      const upper = mix(nodes[node][y], nodes[node + 1][y], across % 1);
      const lower = mix(nodes[node + columns][y], nodes[node + columns + 1][y], across % 1);
      return mix(upper, lower, down % 1);
    };
    const peak = nodes.reduce((best, node, i) => (node[y] > nodes[best][y] ? i : best), 0);
    const hint = pixelOf(peak).map((length) => length / SHRINK);
    return LEVELS.filter((level) => level < nodes[peak][y]).map((level) =>
      traceRegion(small, (left, top) => between(left, top) - level, [hint], false).loops.map(
        (loop) => loop.map(([left, top]) => [left * SHRINK, top * SHRINK]),
      ),
    );
  });
});

/** @type {(ctx: CanvasRenderingContext2D, model: Multiclass) => void} */
export function drawProbabilities(ctx, model) {
  ctx.globalAlpha = 0.04;
  for (const [y, levels] of levelsOf(camera.value, model).entries())
    for (const loops of levels) fillLoops(ctx, loops, palette.value[COLOURS[y]]);
  ctx.globalAlpha = 1;
}

/** Diagonal strokes that fill some loops. An SVG takes them as they are. @type {(loops: Paths) => Paths} */
function hatches(loops) {
  /** @type {Map<number, number[][]>} */
  const crossings = new Map();
  for (const loop of loops) {
    for (const [i, from] of loop.entries()) {
      const to = loop[(i + 1) % loop.length];
      const [here, there] = [from, to].map(([x, y]) => (x + y) / HATCH);
      for (let n = Math.ceil(Math.min(here, there)); n < Math.max(here, there); n++) {
        const crossing = along(from, to, (n - here) / (there - here));
        crossings.set(n, [...(crossings.get(n) ?? []), crossing]);
      }
    }
  }
  return [...crossings.values()].flatMap((line) =>
    line.sort((a, b) => a[0] - b[0]).flatMap((end, i) => (i % 2 ? [[line[i - 1], end]] : [])),
  );
}

/** @type {(scores: number[]) => number} */
function secondHighest(scores) {
  let [first, second] = [-Infinity, -Infinity];
  for (const score of scores) {
    second = Math.max(second, Math.min(first, score));
    first = Math.max(first, score);
  }
  return second;
}

/** Under one-vs-rest: where no class says yes, and hatches where several do. @type {(camera: Camera, model: Multiclass) => Paths[]} */
const claimsOf = memoize(1, (camera, model) => {
  const { dead_zone: edge, tie, class_count } = model.settings;
  const zeroIsYes = !edge && tie === "positive";
  const refusals = Array.from({ length: class_count }, (_class, y) => ({
    margin: (/** @type {number[]} */ scores) => edge - scores[y],
    orZero: !zeroIsYes,
  }));
  const contested = loopsWhere(camera, model, [
    { margin: (scores) => secondHighest(scores) - edge, orZero: zeroIsYes, isBent: true },
  ]);
  return [loopsWhere(camera, model, refusals), hatches(contested)];
});

/** The winner's shade still shows through both. @type {(ctx: CanvasRenderingContext2D, model: Multiclass) => void} */
export function drawClaims(ctx, model) {
  const [unclaimed, contested] = claimsOf(camera.value, model);
  ctx.globalAlpha = 0.72;
  fillLoops(ctx, unclaimed, palette.value.surface);
  ctx.globalAlpha = 0.6;
  strokePaths(ctx, contested, palette.value.axis, 1);
  ctx.globalAlpha = 1;
}

/**
 * Where one class's score is 0, with its dead zone. For the class that is pointed at, the side on
 * which the score is positive is tinted.
 * @type {(ctx: CanvasRenderingContext2D, model: Multiclass, y: number, isPointed: boolean) => void}
 */
export function drawOwnLine(ctx, model, y, isPointed) {
  const [cam, colour, edge] = [camera.value, palette.value[COLOURS[y]], model.settings.dead_zone];
  /** @type {(level: number) => Paths} */
  const above = (level) => loopsWhere(cam, model, [{ margin: (scores) => scores[y] - level }]);
  const positive = above(0);
  ctx.globalAlpha = 0.12;
  if (isPointed) fillLoops(ctx, edge ? above(edge) : positive, colour);
  ctx.globalAlpha = 0.7;
  for (const level of edge ? [edge, -edge] : [])
    strokePaths(ctx, edgesOf(cam, [above(level)]), colour, 1, [2, 3]);
  ctx.globalAlpha = 1;
  strokePaths(ctx, edgesOf(cam, [positive]), colour, isPointed ? 3 : 1.5);
}

/**
 * A point lies off the slice, so the model may give it another class than the slice does there.
 * @type {(ctx: CanvasRenderingContext2D, whole: Multiclass, slice: Multiclass) => void}
 */
export function drawPatches(ctx, whole, slice) {
  /** @type {number[][][]} */
  const patches = COLOURS.map(() => []);
  for (const [i, place] of places.value.entries()) {
    const y = whole.classOf(scenePoints.value[i].x);
    if (y >= 0 && y !== slice.classOf(place)) patches[y].push(camera.value.toPixel(place));
  }
  for (const [y, pixels] of patches.entries()) {
    discs(ctx, pixels, PATCH_RADIUS, palette.value[`${COLOURS[y]}-area`]);
    ctx.globalAlpha = 0.1;
    discs(ctx, pixels, PATCH_RADIUS, palette.value[COLOURS[y]]);
    ctx.globalAlpha = 1;
  }
}
