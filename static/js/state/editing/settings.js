/** Changing the settings. */

import { batch } from "../../../vendor/signals.js";
import { carriesOver } from "../../domain/classifiers/model-types.js";
import { PLAIN } from "../../domain/scene/features.js";
import { chosenStart } from "../../domain/scene/scene.js";
import { applies, differences, reconciled, usualSettings } from "../../domain/scene/settings.js";
import { moment, moments, scene, seek } from "../run/player.js";
import { continueRun, restartRun, restartsOnChange } from "./changes.js";
import { adaptedToData } from "./data.js";
import { commit, temporary } from "./history.js";

/**
 * Another epoch limit only makes the same run longer or shorter, so it is shown at the same place.
 * @type {(settings: Settings) => void}
 */
function changeEpochLimit(settings) {
  const { resume } = scene.value;
  if (resume && resume.epochs >= settings.max_epochs) return restartRun({ settings });
  const places = moments.value.map(({ visits }) => ({ visits }));
  batch(() => {
    commit({ ...scene.value, settings });
    seek(places[0], places[1]);
  });
}

/** @type {(changes: Partial<Settings>) => void} */
export function changeSettings(changes) {
  const [was, asked] = [scene.value.settings, reconciled({ ...scene.value.settings, ...changes })];
  const seesAnew =
    scene.value.names && (asked.model !== was.model || asked.standardise !== was.standardise);
  // The user's own choice of standardising stands.
  const own = asked.standardise === was.standardise ? {} : { standardise: asked.standardise };
  const settings = seesAnew ? { ...adaptedToData(scene.value, asked), ...own } : asked;
  if (["hidden", "features"].some((name) => name in differences(settings, was)))
    settings.layers = null;
  const changed = Object.keys(differences(settings, was));
  if (!changed.length) return;
  const { status } = moment.value;
  const isLimit = String(changed) === "max_epochs" && status !== "converged";
  if (restartsOnChange.value || !carriesOver(was, settings))
    restartRun(
      { settings },
      { temporary: changed.includes("weights") ? { beforeDrag: null } : {} },
    );
  else if (isLimit) changeEpochLimit(settings);
  else if (status === "running") continueRun({ settings });
  else restartRun({ settings });
}

/** @type {(model: Settings["model"], changes?: Partial<Settings>) => void} */
export function chooseModel(model, changes) {
  const { settings } = scene.value;
  /** @type {(name: Settings["model"]) => Settings} */
  const usual = (name) => usualSettings(name, temporary.value.example);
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
  changeSettings(losesLine ? { ...next, weights: null, bias } : next);
}

/**
 * A cure is for a run from the start, unless all that the run lacks is time.
 * @type {(cure: Partial<Settings>) => void}
 */
export function applyCure(cure) {
  if (String(Object.keys(cure)) === "max_epochs") changeSettings(cure);
  else restartRun({ settings: { ...scene.value.settings, ...cure } });
}

/** A typed start weight stays with its feature. @type {(features: Settings["features"]) => void} */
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
  restartRun(
    { settings: { ...scene.value.settings, ...changes } },
    { temporary: { beforeDrag: null } },
  );

/** Reset takes a dragged start away again. @type {(line: {weights: number[], bias: number}) => void} */
export function dragStart(line) {
  const { settings } = scene.value;
  const { start, weights, bias } = settings;
  const beforeDrag = temporary.value.beforeDrag ?? { start, weights, bias };
  restartRun({ settings: { ...settings, start: "given", ...line } }, { temporary: { beforeDrag } });
}
