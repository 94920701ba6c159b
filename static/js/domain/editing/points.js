/** Editing the points. The run learns on. */

import { config } from "../config.js";
import { UserError } from "../errors.js";
import { _ } from "../i18n.js";
import { differences } from "../scene/settings.js";
import { withTestShare } from "../scene/test-share.js";
import { continued, restarted } from "./workspace.js";

/** @import { Action } from "./workspace.js" */

/**
 * A test point must never have been learned from, so a change of those starts the run over.
 * @type {(edit: (points: Point[]) => Point[] | null, changesTests?: (points: Point[]) => boolean) => Action}
 */
const editing = (edit, changesTests) => (state) => {
  const before = state.workspace.scene.points;
  const points = edit(before);
  const change = changesTests?.(before) ? restarted : continued;
  return points && change(state, { points, source: null }, ["points"]);
};

/** @param {Point[]} added */
export const addPoints = (added) =>
  editing((points) => {
    const limit = config().limits.points;
    if (points.length + added.length <= limit) return [...points, ...added];
    throw new UserError(_("A scene holds at most {limit} points.", { limit }));
  });

/** Other counts are no longer its sentence's. @type {(point: Point, changes: Partial<Point>) => Point} */
const changedPoint = ({ sentence, ...point }, changes) => ({
  ...point,
  ...changes,
  ...(sentence && !changes.x && { sentence }),
});

/** @type {(index: number, changes: Partial<Point>) => Action} */
export const changePoint = (index, changes) =>
  editing(
    (points) =>
      points[index] && Object.keys(differences(changes, points[index])).length
        ? points.with(index, changedPoint(points[index], changes))
        : null,
    (points) => changes.test !== undefined && changes.test !== points[index]?.test,
  );

/** Gives it the next class, of `count`. @type {(index: number, count?: number) => Action} */
export const relabelPoint = (index, count) => (state) => {
  const { points, settings } = state.workspace.scene;
  return changePoint(index, { y: (points[index].y + 1) % (count ?? settings.class_count) })(state);
};

/** @param {number[]} indices */
export function removePoints(indices) {
  const gone = new Set(indices);
  return editing((points) => (gone.size ? points.filter((_point, i) => !gone.has(i)) : null));
}

/** @type {(from: number, to: number) => Action} */
export const reorderPoint = (from, to) =>
  editing((points) =>
    from !== to && points[to] ? points.toSpliced(from, 1).toSpliced(to, 0, points[from]) : null,
  );

/** @type {(share: number, seed: number) => Action} */
export const holdBack = (share, seed) =>
  editing(
    (points) => withTestShare(points, share, seed),
    () => true,
  );
