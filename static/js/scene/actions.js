/** Everything that the user can do to the scene. */

import { batch, effect, signal } from "../../vendor/signals.js";
import { config } from "../config.js";
import { _ } from "../i18n.js";
import { PLAIN } from "../models/features.js";
import { applies, carriesOver } from "../models/models.js";
import { scalingOf } from "../models/setup.js";
import { notify } from "../notices.js";
import { generate } from "../run/api.js";
import { moment, moments, pause, scene, seek, stepOnTo, timeline, waiting } from "../run/player.js";
import { commit } from "./history.js";
import { chosenStart, contentsOf, presetScene, widthOf } from "./scene.js";
import { DEFAULTS, defaultsFor, differences } from "./settings.js";
import { axes, boxAround, view } from "./view.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./scene.js").Point} Point
 * @typedef {import("./settings.js").Settings} Settings
 * @typedef {import("../config.js").Recipe} Recipe
 */

/**
 * Where the run stands, for an edited scene to learn on from. Compared runs start over instead.
 * @type {(points: Point[]) => Scene["resume"]}
 */
function resumePoint(points) {
  const { update, model, epoch, step } = moment.value;
  const { resume, pinned } = scene.value;
  if (pinned) return null;
  if (update) return { parameters: model.parameters(points), epochs: epoch, updates: step };
  return resume && { ...resume, parameters: timeline.value.start.model.parameters(points) };
}

/** @type {(settings: Settings | null) => boolean} */
const isManual = (settings) => settings?.order === "manual";

/**
 * The scene with `changes`, for a new timeline. That starts with no picks, except that a pinned
 * run keeps its own while the points stay, and two manual runs share theirs.
 * @type {(changes: Partial<Scene>) => Scene}
 */
function changed(changes) {
  const next = { ...scene.value, ...changes };
  const kept = (next.points === scene.value.points && next.pinned?.picks) || [];
  return {
    ...next,
    settings: { ...next.settings, picks: isManual(next.settings) ? kept : [] },
    pinned: next.pinned && { ...next.pinned, picks: kept },
  };
}

/** @type {(changes: Partial<Scene>) => void} */
const learnOn = (changes) =>
  commit(changed({ ...changes, resume: resumePoint(changes.points ?? scene.value.points) }));

/** @type {(changes: Partial<Scene>, box?: import("./view.js").Box) => void} */
function startOver(changes, box) {
  batch(() => {
    pause();
    commit(changed({ ...changes, resume: null }), { box });
  });
}

/**
 * Named columns come in any number and scale, so the RBF's reach is fitted to their spread.
 * @type {(contents: Pick<Scene, "points" | "names">, settings: Settings) => Settings}
 */
function withSuitedGamma({ points, names }, settings) {
  if (settings.model !== "kernel") return settings;
  if (!names) return { ...settings, gamma: DEFAULTS.gamma };
  const { deviation } = scalingOf(points, names.columns.length);
  const spread = deviation.reduce((sum, each) => sum + (settings.standardise ? 1 : each * each), 0);
  return { ...settings, gamma: Math.min(Number((2 / spread).toPrecision(1)), config.limits.value) };
}

/**
 * Starts over on other points. Features and start weights are dropped where they no longer fit.
 * @type {(contents: Pick<Scene, "points" | "names" | "source">, adapt: (settings: Settings) => Settings, compares?: boolean) => void}
 */
function replacePoints({ points, names, source }, adapt, compares = true) {
  const { settings, pinned } = scene.value;
  const sameColumns = String(names?.columns) === String(scene.value.names?.columns);
  const unfit =
    widthOf({ names }) === widthOf(scene.value) ? {} : { features: null, weights: null };
  /** @type {(from: Settings) => Settings} */
  const fitted = (from) => {
    const next = adapt({ ...from, ...unfit });
    return sameColumns ? next : withSuitedGamma({ points, names }, next);
  };
  batch(() => {
    startOver(
      {
        points,
        names,
        source,
        settings: fitted(settings),
        pinned: compares && pinned ? fitted(pinned) : null,
      },
      boxAround(points),
    );
    if (!sameColumns) axes.value = [0, 0];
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
  const { points, names } = scene.value;
  if (points.length || names)
    replacePoints({ points: [], names: null, source: null }, (settings) => settings);
}

/** In a lesson a setting is changed to see what it does to the whole run, so the run starts over. */
export const isExperiment = signal(false);

/** @type {(changes: Partial<Settings>) => void} */
export function changeSettings(changes) {
  const [was, asked] = [scene.value.settings, { ...scene.value.settings, ...changes }];
  const seesAnew =
    scene.value.names && (asked.model !== was.model || asked.standardise !== was.standardise);
  const settings = seesAnew ? withSuitedGamma(scene.value, asked) : asked;
  if (!Object.keys(differences(settings, scene.value.settings)).length) return;
  if (carriesOver(scene.value.settings, settings) && !isExperiment.value) learnOn({ settings });
  else startOver({ settings });
}

/** @type {(model: Settings["model"], changes?: Partial<Settings>) => void} */
export function chooseModel(model, changes) {
  const { settings } = scene.value;
  /** @type {(name: Settings["model"]) => Settings} */
  const usual = (name) => ({ ...defaultsFor(name), ...brought });
  // What the user has set stays. What was only usual for the old model becomes the new one's.
  const next = {
    ...usual(model),
    ...differences(settings, usual(settings.model)),
    model,
    ...changes,
  };
  // A start line means nothing to a model without one, but a frozen bias still does.
  const losesLine = applies(settings, "weights") && !applies(next, "weights");
  const bias = next.learn_bias ? 0 : next.bias;
  changeSettings(losesLine ? { ...next, start: "given", weights: null, bias } : next);
}

/**
 * A typed start weight stays with its feature.
 * @type {(features: Settings["features"]) => void}
 */
export function chooseFeatures(features) {
  const { settings } = scene.value;
  const [names, start] = [settings.features ?? PLAIN, chosenStart(settings, PLAIN.length).weights];
  const weights =
    settings.weights && (features ?? PLAIN).map((name) => start[names.indexOf(name)] ?? 0);
  changeSettings({ features, weights });
}

/**
 * A new start can only be seen from the start, so this one change does not keep the line.
 * @type {(changes: Partial<Settings>) => void}
 */
export const chooseStart = (changes) =>
  startOver({ settings: { ...scene.value.settings, ...changes } });

/**
 * Under `order: manual`, learns from this point next. Picks after the moment on show are dropped.
 * @type {(index: number) => void}
 */
export function pickPoint(index) {
  const { settings, pinned } = scene.value;
  const row = timeline.value.indices.indexOf(index);
  if (row < 0) return notify(_("Test points are never learned from."));
  const going = moments.value.filter(
    ({ status }, run) => status === "running" && isManual(run ? pinned : settings),
  );
  if (!going.length) return notify(_("No point is wrong, so the run has ended."));
  const made = waiting.value.length ? undefined : Math.max(...going.map(({ visits }) => visits));
  const picks = [...settings.picks.slice(0, made), row];
  const next = {
    settings: { ...settings, picks },
    pinned: pinned && isManual(pinned) ? { ...pinned, picks } : pinned,
  };
  batch(() => {
    commit({ ...scene.value, ...next }, { at: moments.value });
    stepOnTo(picks.length);
  });
}

/**
 * Keeps the run as it is set now, to play beside the run with `changes`.
 * @type {(changes?: Partial<Settings>) => void}
 */
export function pin(changes) {
  const { settings, resume } = scene.value;
  // A ready pair differs in one thing, so an order that it has to change is changed for both.
  const order = changes?.order ?? settings.order;
  const picks = resume || order !== settings.order ? [] : settings.picks;
  const pinned = { ...settings, order, picks };
  startOver({ pinned, settings: { ...settings, ...changes } });
}

export const unpin = () => commit({ ...scene.value, pinned: null }, { at: [moment.value] });

export function reset() {
  const { resume, settings } = scene.value;
  if (resume || settings.picks.length) startOver({});
  else seek({ step: 0, visit: null });
}

/** The settings that the latest preset brought. They stay its own when its points are edited. */
let brought = {};
effect(() => {
  const { source } = scene.value;
  if (source) brought = config.presets[source.preset].settings;
});

/**
 * The user's settings carry over to other points, but those that a preset brought do not.
 * @type {(from: Settings) => Settings}
 */
function carried(from) {
  const usual = defaultsFor(from.model);
  return { ...usual, ...differences(from, { ...usual, ...brought }) };
}

/** Counts the choices of points, so that a slow reply cannot undo a later one. */
let choices = 0;

/**
 * A worked example starts from the defaults, so that its numbers are the book's.
 * @type {(name: string) => Promise<void>}
 */
export async function choosePreset(name) {
  const { data, recipe, settings: own } = config.presets[name];
  const choice = ++choices;
  const next = presetScene(name, data ?? (await generate(name, /** @type {Recipe} */ (recipe))));
  if (choice !== choices) return;
  if (data && Object.keys(own).length) replacePoints(next, () => next.settings, false);
  else replacePoints(next, (settings) => ({ ...carried(settings), standardise: false, ...own }));
}

/** @type {(data: import("../config.js").Dataset, standardise: boolean) => void} */
export function importPoints(data, standardise) {
  choices++;
  replacePoints({ ...contentsOf(data), source: null }, (settings) => ({
    ...carried(settings),
    standardise,
  }));
  brought = {};
}

const ordered = signal(/** @type {{source: Scene["source"], recipe: Recipe} | null} */ (null));

/** The recipe of the points, or the one on its way from the server to replace it. */
export function currentRecipe() {
  const { source } = scene.value;
  return ordered.value?.source === source ? ordered.value.recipe : source?.recipe;
}

/** @type {(changes: Partial<Recipe>) => Promise<void>} */
export async function changeRecipe(changes) {
  const [{ source }, current] = [scene.value, currentRecipe()];
  if (!source || !current) return;
  const recipe = { ...current, ...changes };
  ordered.value = { source, recipe };
  try {
    const contents = contentsOf(await generate(source.preset, recipe));
    if (currentRecipe() === recipe)
      replacePoints({ ...contents, source: { ...source, recipe } }, (settings) => settings);
  } finally {
    if (ordered.value?.recipe === recipe) ordered.value = null;
  }
}

export function fit() {
  view.value = boxAround(scene.value.points);
}
