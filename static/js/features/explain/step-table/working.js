/** The columns between a score and the new weights, in the Table and in its exports. */

import { tidy } from "../../../domain/classifiers/classifier.js";
import { descends } from "../../../domain/scene/settings.js";
import { shrinkFormula } from "../../../models/descent/penalty.js";
import { presenterOf } from "../../../models/presenters.js";

/** @import { Update } from "../../../state/run/update.js" */

/**
 * @typedef {object} Column
 * @property {string} heading
 * @property {(model: Classifier, point: Point, update: Update | null) => Numeric | null} of
 *   The model is the one that scored the point.
 */

/** `hasPoint`: whether a row is about one point. @type {(settings: Settings, hasPoint: boolean) => Column[]} */
export function workingColumns(settings, hasPoint) {
  const own = (hasPoint && presenterOf(settings).working) || [];
  /** @type {Column[]} */
  const columns = own.map(([heading, of]) => ({ heading, of }));
  if (settings.penalty && descends(settings))
    columns.push({
      heading: shrinkFormula(settings),
      of: (_model, _point, update) => update && tidy(update.shrink, 1),
    });
  return columns;
}
