/** The settings, together with what a model needs to know of the scene's columns. */

import { memoize } from "../memoize.js";
import { hasManyClasses } from "./classes.js";
import { arePlain } from "./features.js";
import { widthOf } from "./scene.js";
import { applies } from "./settings.js";

/**
 * @typedef {Settings & {learning_rate: number, width: number, scaling: Scaling | null, exact: boolean, isRounded: boolean}} Setup
 *   `width` counts the columns, and `exact` says whether scores are worked out in decimals. A line
 *   that has only floats `isRounded` when it is written. A rate that was left open is 0 until the service has chosen it.
 */

/**
 * Of the training points, to the same bits as the core. A constant column becomes 0.
 * @type {(points: Point[], width: number) => Scaling}
 */
export const scalingOf = memoize(2, (points, width) => {
  const rows = points.filter(({ test }) => !test);
  const columns = Array.from({ length: width }, (_, column) => rows.map(({ x }) => x[column]));
  /** @type {(values: number[]) => number} */
  const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const mean = columns.map((values) =>
    values.every((value) => value === values[0]) ? (values[0] ?? 0) : average(values),
  );
  const deviation = columns.map(
    (values, i) =>
      Math.sqrt(average(values.map((value) => (value - mean[i]) * (value - mean[i])))) || 1,
  );
  return { mean, deviation };
});

/** @type {(scene: Scene) => Setup} */
export function setupOf(scene) {
  const { points, settings } = scene;
  const width = widthOf(scene);
  const scaling = settings.standardise ? scalingOf(points, width) : null;
  const exact = applies(settings, "arithmetic") && settings.arithmetic === "exact";
  const isRounded = applies(settings, "weights") && !applies(settings, "arithmetic");
  return {
    ...settings,
    learning_rate: settings.learning_rate ?? 0,
    width,
    scaling,
    exact,
    isRounded,
  };
}

/** @type {(setup: Setup) => number} */
export const inputCount = ({ features, width }) => features?.length ?? width;

/** Whether the model sees the columns just as they are. @type {(setup: Setup) => boolean} */
export const seesColumns = ({ features, scaling }) => arePlain(features) && !scaling;

/** Whether the model's space is the plot's own plane. @type {(setup: Setup) => boolean} */
export const seesPlane = (setup) => setup.width === 2 && seesColumns(setup);

/** The setup of a line that is drawn in some plane. @type {(setup: Setup) => Setup} */
export const flattened = (setup) => ({ ...setup, features: null, width: 2, scaling: null });

/**
 * Whether the model learns one weight for each axis of the plot, so that they are a line's normal.
 * @type {(setup: Setup) => boolean}
 */
export const hasPlainWeights = (setup) =>
  applies(setup, "weights") && seesPlane(setup) && !hasManyClasses(setup);
