/** Putting other points in the place of the scene's: a preset, its recipe, a table, or none. */
import { batch, effect, signal } from "../../../vendor/signals.js";
import { config } from "../../config.js";
import { MODELS } from "../../models/models.js";
import { generate } from "../../run/api.js";
import { scene } from "../../run/player.js";
import { contentsOf, presetScene, widthOf } from "../scene.js";
import { defaultsFor, differences } from "../settings.js";
import { axes, boxAround, view } from "../view.js";
import { startOver } from "./changes.js";

/**
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {import("../settings.js").Settings} Settings
 * @typedef {import("../../config.js").Recipe} Recipe
 */

/**
 * The settings that the model needs on these columns, after another model or other columns.
 * @type {(contents: Pick<Scene, "points" | "names">, settings: Settings) => Settings}
 */
export const suited = (contents, settings) => ({
  ...settings,
  ...MODELS[settings.model].suit?.(contents, settings),
});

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
    return sameColumns ? next : suited({ points, names }, next);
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

export function clear() {
  const { points, names } = scene.value;
  if (points.length || names)
    replacePoints({ points: [], names: null, source: null }, (settings) => settings);
}

/** The settings that the latest preset brought. They stay its own when its points are edited. */
export let brought = {};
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

/** Counts the choices of a preset. A slow reply must not undo a later one, or later work. */
let choices = 0;

/**
 * A worked example starts from the defaults, so that its numbers are the book's.
 * @type {(name: string) => Promise<void>}
 */
export async function choosePreset(name) {
  const { data, recipe, settings: own } = config.presets[name];
  const [choice, { points }] = [++choices, scene.value];
  const next = presetScene(name, data ?? (await generate(name, /** @type {Recipe} */ (recipe))));
  if (choice !== choices || points !== scene.value.points) return;
  if (data && Object.keys(own).length) replacePoints(next, () => next.settings, false);
  else replacePoints(next, (settings) => ({ ...carried(settings), standardise: false, ...own }));
}

/** @type {(data: import("../../config.js").Dataset, standardise: boolean) => void} */
export function importPoints(data, standardise) {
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
