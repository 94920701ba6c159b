/** The kinds of learner, as in app/core/models/. Each is one file, and one line here. */

import { averaged } from "./averaged.js";
import { kernel } from "./kernel.js";
import { perceptron } from "./line.js";
import { mlp } from "./network.js";
import { pocket } from "./pocket.js";
import { seesPlane, setupOf } from "./setup.js";

/** @typedef {import("../scene/settings.js").Settings} Settings */

export const MODELS = { perceptron, pocket, averaged, kernel, mlp };

/** The settings that only some models have. @type {(keyof Settings)[]} */
const OPTIONAL = [
  "kernel",
  "degree",
  "gamma",
  "hidden",
  "activation",
  "start",
  "weights",
  "arithmetic",
];

/**
 * Whether a setting has any effect on the chosen model.
 * @type {(settings: Settings, name: keyof Settings) => boolean}
 */
export const applies = (settings, name) =>
  !OPTIONAL.includes(name) || MODELS[settings.model].uses(settings).includes(name);

/**
 * Whether the model learns one weight for each axis of the plot, so that they are a line's normal.
 * @type {(setup: import("./setup.js").Setup) => boolean}
 */
export const hasPlainWeights = (setup) => applies(setup, "weights") && seesPlane(setup);

/**
 * Whether what was learned under some settings still means something under others.
 * @type {(from: Settings, to: Settings) => boolean}
 */
export const carriesOver = (from, to) =>
  /** @type {(keyof Settings)[]} */ ([
    "model",
    "features",
    "standardise",
    ...(MODELS[to.model].shapedBy ?? []),
  ]).every((name) => String(from[name]) === String(to[name]));

/**
 * Where the scene's timeline begins.
 * @param {import("../scene/scene.js").Scene} scene
 */
export const firstModel = (scene) =>
  MODELS[scene.settings.model].begin(
    { points: scene.points, settings: setupOf(scene) },
    scene.resume?.parameters,
  );
