/** The training settings: their defaults, and which of them apply to a model. */

import { config } from "../config.js";
import { hasManyClasses } from "./classes.js";

/** @type {Pick<Settings, "start" | "weights" | "bias" | "biases" | "layers">} */
export const ZERO_START = { start: "given", weights: null, bias: 0, biases: null, layers: null };

export const defaultSettings = () =>
  /** @type {Settings} */ (
    Object.fromEntries(
      Object.entries(config().settings).map(([name, schema]) => [name, schema.default]),
    )
  );

/**
 * The defaults once a model has been chosen, which stays a choice.
 * @type {(model: Settings["model"]) => Settings}
 */
export const defaultsFor = (model) => ({
  ...defaultSettings(),
  ...config().models[model].defaults,
});

/**
 * The same under a preset's settings. Its rate was chosen for the perceptron, so an open one stays open.
 * @type {(model: Settings["model"], example?: Partial<Settings>) => Settings}
 */
export function usualSettings(model, example) {
  const usual = defaultsFor(model);
  return { ...usual, ...example, ...(usual.learning_rate ? {} : { learning_rate: null }) };
}

/** @param {Settings["model"]} model */
export const takesManyClasses = (model) => Boolean(config().models[model].many);

/** The model, in its form for so many classes. @param {Settings} settings */
function formOf(settings) {
  const own = config().models[settings.model];
  return (hasManyClasses(settings) && own.many) || own;
}

/** The traits of the rule that these settings follow. @type {(settings: Settings) => import("../config.js").Rule} */
export function ruleOf(settings) {
  const { rules } = formOf(settings);
  const [rule] = rules.filter(({ when }) => !Object.keys(differences(when, settings)).length);
  return settings.decay === "none" ? rule : { ...rule, isExact: false, hasMistakeBound: false };
}

/** The rate of the update with this number, from 1. @type {(setup: Setup, number: number) => number} */
export const rateAt = ({ learning_rate, decay }, number) =>
  decay === "inverse" ? learning_rate / number : learning_rate;

/** @param {Settings} settings */
export const isMira = (settings) => ruleOf(settings).when.correction === "mira";

/** Whether the rule works out a size τ for each point's step. @param {Settings} settings */
export const sizesSteps = (settings) =>
  isMira(settings) || ruleOf(settings).when.correction === "normalised";

/** @param {Settings} settings */
export const stepVaries = (settings) => sizesSteps(settings) || settings.decay !== "none";

/** Whether the model has a rule with this correction. @type {(settings: Settings, correction: Settings["correction"]) => boolean} */
export const hasCorrection = (settings, correction) =>
  ruleOf({ ...settings, correction }).when.correction === correction;

/** Whether the model is a line, or one for each class, that descends a loss. @type {(settings: Settings) => boolean} */
export const descends = (settings) =>
  Boolean(ruleOf(settings).loss) && applies(settings, "weights");

/** Whether the model descends a loss until that settles. @type {(settings: Settings) => boolean} */
export const settles = (settings) => ruleOf(settings).stop === "settled_loss";

/** Whether some scores are wrong for both classes. @type {(settings: Pick<Settings, "tie" | "dead_zone">) => boolean} */
export const hasUndecided = ({ tie, dead_zone }) => tie === "mistake" || dead_zone > 0;

/**
 * Whether a setting has any effect on the chosen model. One that no model lists applies to all.
 * @type {(settings: Settings, name: keyof Settings) => boolean}
 */
export function applies(settings, name) {
  const conditions = formOf(settings).uses[name];
  if (!conditions)
    return !Object.values(config().models).some(({ uses, many }) => uses[name] ?? many?.uses[name]);
  return Object.entries(conditions).every(([other, values]) =>
    values.includes(Reflect.get(settings, other)),
  );
}

/** With those that have no effect at their defaults, so that none hides in a link. @type {(settings: Settings) => Settings} */
export function applicable(settings) {
  const idle = Object.entries(defaultSettings()).filter(
    ([name]) =>
      !applies(settings, /** @type {keyof Settings} */ (name)) ||
      (name === "correction" && !hasCorrection(settings, settings.correction)),
  );
  return { ...settings, ...Object.fromEntries(idle) };
}

/**
 * Whether each epoch examines every point once.
 * @type {(settings: Pick<Settings, "order">) => boolean}
 */
export const sweeps = ({ order }) => config().sweepingOrders.includes(order);

/** The first of the service's requirements that these settings break. @param {Settings} settings */
export const conflictIn = (settings) =>
  config().requirements.find(({ setting, when, needs, allowed }) => {
    const value = settings[setting];
    const holds = Array.isArray(when)
      ? when.includes(value)
      : [value ?? []].flat().some((each) => when === "filled" || each);
    return holds && !allowed.includes(settings[needs]);
  });

/** With each setting that no longer fits given up. @type {(settings: Settings) => Settings} */
export function reconciled(settings) {
  const conflict = conflictIn(settings);
  return conflict ? reconciled({ ...settings, [conflict.setting]: conflict.instead }) : settings;
}

/** Whether a value fits the other settings. @type {(settings: Settings, name: keyof Settings, value: unknown) => boolean} */
export const isAllowed = (settings, name, value) =>
  reconciled({ ...settings, [name]: value })[name] === value;

/**
 * The entries of `settings` that differ from `base`.
 * @type {<T extends object>(settings: T, base: T) => Partial<T>}
 */
export function differences(settings, base) {
  const changed = Object.entries(settings).filter(
    ([name, value]) => String(value) !== String(Reflect.get(base, name)),
  );
  return /** @type {Partial<typeof settings>} */ (Object.fromEntries(changed));
}

/** @type {(a: Settings, b: Settings) => boolean} */
export const areSame = (a, b) => !Object.keys(differences(a, b)).length;
