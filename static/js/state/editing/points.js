import { config } from "../../domain/config.js";
import { _ } from "../../domain/i18n.js";
import { differences } from "../../domain/scene/settings.js";
import { notify } from "../notices.js";
import { scene } from "../run/player.js";
import { continueRun, restartRun } from "./changes.js";

/** @type {(points: Point[]) => void} */
const setPoints = (points) => continueRun({ points, source: null });

/** @type {(added: Point[]) => void} */
export function addPoints(added) {
  const { points } = scene.value;
  const limit = config().limits.points;
  if (points.length + added.length > limit) {
    notify(_("A scene holds at most {limit} points.", { limit }));
  } else {
    setPoints([...points, ...added]);
  }
}

/** @type {(index: number, changes: Partial<Point>) => void} */
export function changePoint(index, changes) {
  const { points } = scene.value;
  if (!points[index]) return;
  const point = { ...points[index], ...changes };
  const edited = points.with(index, point);
  // A test point must never have been learned from.
  if (point.test !== points[index].test) restartRun({ points: edited, source: null });
  else if (Object.keys(differences(point, points[index])).length) setPoints(edited);
}

/** @type {(index: number) => void} */
export const relabelPoint = (index) => changePoint(index, { y: 1 - scene.value.points[index].y });

/** @type {(indices: number[]) => void} */
export function removePoints(indices) {
  const gone = new Set(indices);
  if (gone.size) setPoints(scene.value.points.filter((_point, index) => !gone.has(index)));
}

/** @type {(from: number, to: number) => void} */
export function reorderPoint(from, to) {
  const { points } = scene.value;
  if (from !== to && points[to])
    setPoints(points.toSpliced(from, 1).toSpliced(to, 0, points[from]));
}
