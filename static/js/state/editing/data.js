/** Putting other points in the place of the scene's: a preset, its recipe, a table, or none. */

import { signal } from "../../../vendor/signals.js";
import { modelType } from "../../domain/classifiers/model-types.js";
import { config } from "../../domain/config.js";
import { _ } from "../../domain/i18n.js";
import { boxAround } from "../../domain/scene/box.js";
import { contentsOf, presetScene, widthOf } from "../../domain/scene/scene.js";
import {
  areSame,
  defaultSettings,
  defaultsFor,
  differences,
  usualSettings,
  ZERO_START,
} from "../../domain/scene/settings.js";
import { generate } from "../../engine/engine.js";
import { notify } from "../notices.js";
import { scene } from "../run/player.js";
import { axes, view } from "../screen/view.js";
import { hasRun, restartRun } from "./changes.js";
import { temporary } from "./history.js";
import { booksOwn } from "./textbook.js";

/**
 * The settings that the model needs on these columns, after another model or other columns.
 * @type {(contents: Pick<Scene, "points" | "names">, settings: Settings) => Settings}
 */
export const adaptedToData = (contents, settings) => ({
  ...settings,
  ...modelType(settings).settingsForData?.(contents, settings),
});

/**
 * Starts over on other points. Features are dropped where they no longer fit.
 * @type {(contents: Pick<Scene, "points" | "names" | "source">, adapt: (settings: Settings) => Settings, example: Partial<Settings>, compares?: boolean) => void}
 */
function replacePoints({ points, names, source }, adapt, example, compares = true) {
  const [{ settings, pinned }, { beforeComparing }] = [scene.value, temporary.value];
  const sameColumns = String(names?.columns) === String(scene.value.names?.columns);
  const unfit = widthOf({ names }) === widthOf(scene.value) ? {} : { features: null };
  /** @type {(from: Settings) => Settings} */
  const fitted = (from) => {
    const next = adapt({ ...from, ...unfit });
    return sameColumns ? next : adaptedToData({ points, names }, next);
  };
  const [other, earlier] = [pinned, beforeComparing?.settings].map((each) =>
    compares && each ? fitted(each) : null,
  );
  const chosen = { source, settings: fitted(settings), pinned: other };
  // The second click of a double one would hide what the first has said, and spend an undo.
  const isOnShow =
    JSON.stringify(chosen) === JSON.stringify({ source: scene.value.source, settings, pinned });
  if (source && isOnShow && !hasRun()) return fit();
  restartRun(
    { points, names, ...chosen },
    {
      box: boxAround(points),
      temporary: {
        example,
        isSigned: Boolean(source && config().presets[source.preset].signed),
        beforeDrag: null,
        beforeComparing: earlier && { settings: earlier, beforeDrag: null },
      },
    },
  );
  if (!sameColumns) axes.value = [0, 0];
}

/** A start, and the settings that a preset brought, leave with their points. @param {Settings} from */
function carriedOver(from) {
  const own = differences(from, usualSettings(from.model, temporary.value.example));
  return {
    ...defaultsFor(own.model ?? defaultSettings().model),
    ...booksOwn(from),
    ...own,
    ...ZERO_START,
  };
}

export function clear() {
  const { points, names, resume, settings } = scene.value;
  if (points.length || names || resume || !areSame(carriedOver(settings), settings))
    replacePoints({ points: [], names: null, source: null }, carriedOver, {});
}

/** Counts the choices of a preset. A slow reply must not undo a later one, or later work. */
let choices = 0;

/**
 * A worked example starts from the defaults, so that its numbers are the book's.
 * @type {(name: string) => Promise<void>}
 */
export async function choosePreset(name) {
  const { data, recipe, settings: own } = config().presets[name];
  const [choice, { points }] = [++choices, scene.value];
  const next = presetScene(name, data ?? (await generate(name, /** @type {Recipe} */ (recipe))));
  if (choice !== choices || points !== scene.value.points) return;
  if (data && Object.keys(own).length) replacePoints(next, () => next.settings, own, false);
  else
    replacePoints(
      next,
      (settings) => ({ ...carriedOver(settings), standardise: false, ...own }),
      own,
    );
}

/** @type {(table: Pick<Scene, "points" | "names">, standardise: boolean) => void} */
export function importPoints(table, standardise) {
  const contents = { ...table, source: null };
  replacePoints(contents, (settings) => ({ ...carriedOver(settings), standardise }), {});
}

const pendingRecipe = signal(
  /** @type {{source: Scene["source"], recipe: Recipe} | null} */ (null),
);

/** The recipe of the points, or the one on its way from the server to replace it. */
export function currentRecipe() {
  const { source } = scene.value;
  return pendingRecipe.value?.source === source ? pendingRecipe.value.recipe : source?.recipe;
}

/** @type {(changes: Partial<Recipe>) => Promise<void>} */
export async function changeRecipe(changes) {
  const [{ source }, current] = [scene.value, currentRecipe()];
  if (!source || !current) return;
  const recipe = { ...current, ...changes };
  pendingRecipe.value = { source, recipe };
  try {
    const data = await generate(source.preset, recipe);
    const run = () =>
      replacePoints(
        { ...contentsOf(data), source: { ...source, recipe, target: data.target } },
        (settings) => settings,
        temporary.value.example,
      );
    if (currentRecipe() === recipe) run();
    else if (pendingRecipe.value?.recipe === recipe && !scene.value.source) {
      const action = { label: _("Use these points"), run };
      notify(_("The points that you asked for earlier are ready."), { lasting: true, action });
    }
  } finally {
    if (pendingRecipe.value?.recipe === recipe) pendingRecipe.value = null;
  }
}

export function fit() {
  view.value = boxAround(scene.value.points);
}
