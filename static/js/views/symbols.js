/** What the page calls the inputs, the weights and the classes. */
import { _ } from "../i18n.js";
import { PLAIN } from "../models/features.js";

/**
 * @typedef {import("../scene/settings.js").Settings} Settings
 * @typedef {"binary" | "signed"} Labels Classes written as 0 and 1, or as −1 and +1.
 */

/** @type {(letter: string, n: number) => string} */
export const numbered = (letter, n) =>
  letter + String(n).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);

export const AXES = [_("x₁"), _("x₂")];

/** @type {Record<import("../models/features.js").Feature, string>} */
export const FEATURE_NAMES = {
  x1: AXES[0],
  x2: AXES[1],
  "x1*x2": "x₁x₂",
  "x1^2": "x₁²",
  "x2^2": "x₂²",
  "sin(x1)": _("sin x₁").replace(" ", "\u00a0"),
  "sin(x2)": _("sin x₂").replace(" ", "\u00a0"),
};

/** @type {(settings: Pick<Settings, "features">) => string[]} */
export const featureNames = ({ features }) =>
  (features ?? PLAIN).map((name) => FEATURE_NAMES[name]);

/** @type {(settings: Settings) => string[]} */
export const weightNames = (settings) =>
  featureNames(settings).map((_name, i) => numbered("w", i + 1));

/** @type {(settings: Settings) => string[]} */
export const parameterNames = (settings) => [...weightNames(settings), "b"];

/** @type {(y: number, labels: Labels) => string} */
export const labelText = (y, labels) => (labels === "binary" ? String(y) : y ? "+1" : "−1");
