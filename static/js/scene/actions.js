/** Everything that the user can do to the scene. */
import { batch } from "../../vendor/signals.js";
import { config } from "../config.js";
import { _ } from "../i18n.js";
import { notify } from "../notices.js";
import { generate } from "../run/api.js";
import { digitsOf } from "../run/line.js";
import { moment, pause, scene, seek } from "../run/player.js";
import { commit } from "./history.js";
import { COLUMNS, pointsOf, presetScene } from "./scene.js";
import { DEFAULTS, differences } from "./settings.js";
import { boxAround, view } from "./view.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./scene.js").Point} Point
 * @typedef {import("./settings.js").Settings} Settings
 */

/**
 * Where the run stands, for an edited scene to learn on from.
 * @returns {Scene["resume"]}
 */
function resumePoint() {
  const { update, line, epoch, step } = moment.value;
  if (!update) return scene.value.resume;
  const digits = digitsOf(line);
  return { weights: digits.slice(0, COLUMNS), bias: digits[COLUMNS], epochs: epoch, updates: step };
}

/**
 * The scene with `changes`, for a new timeline. Picks belong to the timeline they were made in.
 * @type {(changes: Partial<Scene>) => Scene}
 */
function changed(changes) {
  const next = { ...scene.value, ...changes };
  return { ...next, settings: { ...next.settings, picks: [] } };
}

/** @type {(changes: Partial<Scene>) => void} */
const learnOn = (changes) => commit(changed({ ...changes, resume: resumePoint() }));

/** @type {(changes: Partial<Scene>, box?: import("./view.js").Box) => void} */
function startOver(changes, box) {
  batch(() => {
    pause();
    commit(changed({ ...changes, resume: null }), box);
  });
}

/** @type {(points: Point[]) => void} */
const setPoints = (points) => learnOn({ points, source: null });

/** @type {(added: Point[]) => void} */
export function addPoints(added) {
  const { points } = scene.value;
  const limit = config.limits.points;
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
  if (Object.keys(differences(point, points[index])).length) setPoints(points.with(index, point));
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

export function clear() {
  if (scene.value.points.length) startOver({ points: [], source: null }, boxAround([]));
}

/** @type {(changes: Partial<Settings>) => void} */
export function changeSettings(changes) {
  const settings = { ...scene.value.settings, ...changes };
  if (Object.keys(differences(settings, scene.value.settings)).length) learnOn({ settings });
}

/**
 * A new start can only be seen from the start, so this one change does not keep the line.
 * @type {(changes: Partial<Settings>) => void}
 */
export const chooseStart = (changes) =>
  startOver({ settings: { ...scene.value.settings, ...changes } });

export function reset() {
  const { resume, settings } = scene.value;
  if (resume || settings.picks.length) startOver({});
  else seek({ step: 0, visit: null });
}

/**
 * The user's settings carry over to another preset, but those that a worked example brought do
 * not. A worked example starts from the defaults, so that its numbers are the book's.
 * @type {(name: string) => void}
 */
export function choosePreset(name) {
  const { settings, source } = scene.value;
  const brought = source ? config.presets[source.preset].settings : {};
  const chosen = differences(settings, { ...DEFAULTS, ...brought });
  const next = presetScene(name);
  const isWorkedExample = Object.keys(config.presets[name].settings).length > 0;
  startOver(
    isWorkedExample ? next : { ...next, settings: { ...DEFAULTS, ...chosen } },
    boxAround(next.points),
  );
}

/**
 * The recipe on its way from the server. A further change builds on it.
 * @type {{source: Scene["source"], recipe: import("../config.js").Recipe} | null}
 */
let ordered = null;

/** @type {(changes: Partial<import("../config.js").Recipe>) => Promise<void>} */
export async function changeRecipe(changes) {
  const { source } = scene.value;
  if (!source?.recipe) return;
  const recipe = { ...(ordered?.source === source ? ordered.recipe : source.recipe), ...changes };
  ordered = { source, recipe };
  const points = pointsOf(await generate(source.preset, recipe));
  if (ordered?.recipe !== recipe || scene.value.source !== source) return;
  ordered = null;
  startOver({ points, source: { ...source, recipe } }, boxAround(points));
}

export function fit() {
  view.value = boxAround(scene.value.points);
}
