/** How the page evaluates each model. The layers below models/ know a model only through this. */

import { scoresEachClass } from "../scene/classes.js";
import { setupOf } from "../scene/setup.js";
import { initialParameters, LinearModel } from "./classifier.js";

/**
 * @typedef {object} ModelType What is known of a model before it has any parameters.
 * @property {(scene: {points: Point[], settings: Setup}, parameters?: string[]) => Classifier} begin
 *   From the settings' start, or from the parameters of a resume point.
 * @property {ModelType["begin"]} [beginMany] The same where each class has a score.
 * @property {(parameters: number[]) => boolean} [accepts] Whether a resume point may hold these.
 * @property {(keyof Settings)[]} [shapedBy] Settings that leave what it has learned meaningless.
 * @property {(contents: Pick<Scene, "points" | "names">, settings: Settings) => Partial<Settings>} [settingsForData]
 *   Named columns come in any number and scale. These settings give it a fair start on them.
 * @property {number} [updateMs] An update's time in Run, for a model that needs very many.
 * @property {boolean} [isSubsampled] Whether its updates are too many and too large to fetch all in a hurry.
 */

/** @type {ModelType} */
export const LINEAR = {
  begin: ({ settings }, parameters) =>
    new LinearModel(settings, initialParameters(settings, parameters)),
};

/** Filled by models/others.js. @type {Partial<Record<string, ModelType>>} */
export const registeredTypes = {};

/** Filled by models/others.js too. @type {{reshaped?: (parameters: string[], from: Setup, to: Settings) => string[]}} */
export const classChanges = {};

/** All but the perceptron on two classes in the plain plane comes with the rest of the page, which this loads. */
export const loading = { rest: async () => {} };

/** A model that registers no type is one line, whatever its rule. @type {(settings: Settings) => ModelType} */
export const modelType = ({ model }) => registeredTypes[model] ?? LINEAR;

/**
 * Whether what was learned under some settings still means something under others.
 * @type {(from: Settings, to: Settings) => boolean}
 */
export const carriesOver = (from, to) =>
  /** @type {(keyof Settings)[]} */ ([
    "model",
    "features",
    "standardise",
    ...(modelType(to).shapedBy ?? []),
  ]).every((name) => String(from[name]) === String(to[name]));

/** Where the scene's timeline begins. @param {Scene} scene */
export function firstModel(scene) {
  const type = modelType(scene.settings);
  const begin = (scoresEachClass(scene.settings) && type.beginMany) || type.begin;
  return begin({ points: scene.points, settings: setupOf(scene) }, scene.resume?.parameters);
}
