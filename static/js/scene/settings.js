/** The settings' defaults, and the reading of their values from text, both from the schema. */
import { config } from "../config.js";
import { _ } from "../i18n.js";
import { UserError } from "../notices.js";
import { add, DECIMAL_TEXT, decimal, negate, sign } from "../numbers/decimal.js";
import { formatNumber } from "../numbers/format.js";

/**
 * @typedef {import("../config.js").Schema} Schema
 *
 * @typedef {object} Settings
 * @property {keyof typeof import("../models/models.js").MODELS} model
 * @property {import("../models/features.js").Features} features
 * @property {boolean} standardise
 * @property {"linear" | "polynomial" | "rbf"} kernel
 * @property {number} degree
 * @property {number} gamma
 * @property {number[]} hidden
 * @property {"tanh" | "sigmoid" | "relu"} activation
 * @property {"online" | "batch"} rule
 * @property {number} learning_rate
 * @property {"positive" | "negative" | "mistake"} tie
 * @property {"cyclic" | "shuffle" | "random_mistake" | "manual"} order
 * @property {number[]} picks
 * @property {number} seed
 * @property {number[] | null} weights
 * @property {number} bias
 * @property {boolean} learn_bias
 * @property {number} max_epochs
 * @property {"exact" | "float"} arithmetic
 * @property {"given" | "random"} start The page's own: `random` draws the start from the seed.
 */

/** @type {Record<string, Schema>} */
export const SCHEMAS = {
  ...config.settings,
  start: { enum: ["given", "random"], default: "given" },
};

/** @type {Schema} */
export const COORDINATE = { minimum: -config.limits.value, maximum: config.limits.value };

export const DEFAULTS = /** @type {Settings} */ (
  Object.fromEntries(Object.entries(SCHEMAS).map(([name, schema]) => [name, schema.default]))
);

/**
 * The defaults once a model has been chosen, which stays a choice.
 * @type {(model: Settings["model"]) => Settings}
 */
export const defaultsFor = (model) => ({ ...DEFAULTS, ...config.models[model] });

/**
 * Whether each epoch examines every point once.
 * @type {(settings: Pick<Settings, "order">) => boolean}
 */
export const sweeps = ({ order }) => order === "cyclic" || order === "shuffle";

/**
 * The changes that choose a rule. The batch rule needs an order that sweeps.
 * @type {(settings: Settings, rule: Settings["rule"]) => Partial<Settings>}
 */
export const withRule = (settings, rule) => ({
  rule,
  order: rule === "batch" && !sweeps(settings) ? "cyclic" : settings.order,
});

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

/**
 * Reads a number as people type it, full-width digits included. `name` goes into messages.
 * @type {(typed: string, schema: Schema, name: string) => number}
 */
export function readNumber(typed, schema, name) {
  const text = typed.normalize("NFKC").trim().replaceAll("−", "-").replace("。", ".");
  if (!DECIMAL_TEXT.test(text)) {
    throw new UserError(_("{name} must be a number, written like 2 or −0.5.", { name }));
  }
  const value = Number(text) + 0;
  const { minimum = -Infinity, exclusiveMinimum = -Infinity, maximum = Infinity } = schema;
  if (schema.type === "integer" && !Number.isInteger(value)) {
    throw new UserError(_("{name} must be a whole number.", { name }));
  }
  /** @type {(limit: number) => Record<string, string>} */
  const about = (limit) => ({ name, limit: formatNumber(limit, Infinity) });
  if (value <= exclusiveMinimum && schema.exclusiveMinimum !== undefined) {
    throw new UserError(_("{name} must be above {limit}.", about(exclusiveMinimum)));
  }
  if (value < minimum) throw new UserError(_("{name} must be at least {limit}.", about(minimum)));
  if (value > maximum) throw new UserError(_("{name} must be at most {limit}.", about(maximum)));
  if (String(value) === text) return value;
  if (!Number.isFinite(value) || sign(add(decimal(text), negate(decimal(value)))) !== 0) {
    throw new UserError(_("{name} has more digits than can be kept. Use 15 or fewer.", { name }));
  }
  return value;
}

/**
 * Reads any setting's value from the text that a link holds.
 * @type {(text: string, schema: Schema, name: string) => unknown}
 */
export function readValue(text, schema, name) {
  const { type, items, anyOf, maxItems = Infinity } = schema;
  if (anyOf) return readValue(text, anyOf[0], name);
  if (items) {
    const parts = text.split(",");
    if (parts.length > maxItems) {
      throw new UserError(_("{name} can hold at most {limit} values.", { name, limit: maxItems }));
    }
    return parts.map((part) => readValue(part, items, name));
  }
  if (type === "number" || type === "integer") return readNumber(text, schema, name);
  const choices = type === "boolean" ? ["true", "false"] : (schema.enum ?? [schema.const]);
  if (!choices.includes(text)) {
    throw new UserError(_("{name} must be one of: {list}.", { name, list: choices.join(", ") }));
  }
  return type === "boolean" ? text === "true" : text;
}
