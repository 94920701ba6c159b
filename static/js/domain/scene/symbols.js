/** What the page calls the inputs, the weights and the classes. */

import { signal } from "../../../vendor/signals.js";
import { _ } from "../i18n.js";
import { COLOURS, classesIn } from "./classes.js";
import { biasName, inOrder } from "./notation.js";

/** @typedef {"binary" | "signed"} Labels Classes written as 0 and 1, or as −1 and +1. */

/** @type {(letter: string, n: number) => string} */
export const numbered = (letter, n) =>
  letter + String(n).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);

export const AXES = ["x₁", "x₂"];

/** @type {(feature: Feature) => string} */
export function featureSymbol(feature) {
  if (feature === "sin(x1)") return _("sin x₁").replace(" ", "\u00a0");
  if (feature === "sin(x2)") return _("sin x₂").replace(" ", "\u00a0");
  return { x1: AXES[0], x2: AXES[1], "x1*x2": "x₁x₂", "x1^2": "x₁²", "x2^2": "x₂²" }[feature];
}

/** @type {(count: number, letter: string) => string[]} */
const series = (count, letter) =>
  Array.from({ length: count }, (_none, i) => numbered(letter, i + 1));

/**
 * The symbol of each input that the model sees. Standardised columns are z.
 * @type {(setup: Pick<Setup, "features" | "standardise" | "width">) => string[]}
 */
export function featureNames({ features, standardise, width }) {
  const symbols = features?.map(featureSymbol) ?? series(width, "x");
  return standardise ? symbols.map((symbol) => symbol.replaceAll("x", "z")) : symbols;
}

/** @type {(setup: Setup) => string[]} */
export const weightNames = (setup) => series(featureNames(setup).length, "w");

/** In the order of `inNotation`. @type {(setup: Setup) => string[]} */
export const parameterNames = (setup) => inOrder([...weightNames(setup), biasName()]);

/** The real sets' names in this language, by their English. They come after the first screen. */
export const realNames = signal(/** @type {Map<string, string>} */ (new Map()));

/** A user's own names are left as they are. @type {(scene: Pick<Scene, "names">, name: string) => string} */
export const translated = ({ names }, name) =>
  (names?.columns.every((column) => realNames.value.has(column)) && realNames.value.get(name)) ||
  name;

/** Each column's own name, or else its symbol. @type {(scene: Pick<Scene, "names">) => string[]} */
export const columnNames = ({ names }) =>
  names?.columns.map((name, i) =>
    name === `x${i + 1}` ? numbered("x", i + 1) : translated({ names }, name),
  ) ?? AXES;

/** As they stand in a sentence. */
export const COLOUR_NAMES = [
  _("red"),
  _("blue"),
  _("green"),
  _("orange"),
  _("purple"),
  _("brown"),
  _("pink"),
  _("teal"),
  _("olive"),
  _("grey"),
];

/**
 * Each class's own name, or else its colour.
 * @type {(scene: Pick<Scene, "names"> & Partial<Pick<Scene, "points" | "settings">>) => string[]}
 */
export const classNames = ({ names, settings, points = [] }) =>
  COLOUR_NAMES.slice(0, settings?.class_count ?? classesIn({ names, points })).map((colour, y) => {
    const name = names?.classes[y];
    if (name === undefined || name === COLOURS[y]) return colour;
    return name === "the rest" ? _("the rest") : translated({ names }, name);
  });

/** Whether each point is an 8×8 picture. @type {(scene: Pick<Scene, "names">) => boolean} */
export const areImages = ({ names }) =>
  names?.columns.length === 64 && names.columns.every((name) => name.startsWith("pixel"));

/** @type {(y: number, labels: Labels) => string} */
export const labelText = (y, labels) => (labels === "binary" ? String(y) : y ? "+1" : "−1");
