/** How the first screen presents the perceptron. presenter.js adds its worked steps, which load later. */

import { html } from "../../../vendor/lit-html.js";
import { config } from "../../domain/config.js";
import { _, rich } from "../../domain/i18n.js";
import { negate, sign, toText } from "../../domain/numbers/decimal.js";
import {
  formatBriefly,
  formatOpening,
  formatVector,
  LONGEST_VECTOR,
} from "../../domain/numbers/format.js";
import {
  biasIs,
  biasName,
  inNotation,
  inOrder,
  isThreshold,
  plusBias,
  shownBias,
} from "../../domain/scene/notation.js";
import { hasUndecided, ruleOf, sizesSteps } from "../../domain/scene/settings.js";
import { featureNames, parameterNames } from "../../domain/scene/symbols.js";
import {
  biasRule,
  formatFor,
  howPointsAreTaken,
  howScoresAreRead,
  inputSymbol,
  nowrap,
  rateSymbol,
} from "../shared/phrases.js";

/** @import { LinearModel } from "../../domain/classifiers/classifier.js" */

/** @typedef {import("../shared/presenter.js").Presenter<LinearModel>} Own */

/** Whether it has too many weights to write out. @type {(line: LinearModel) => boolean} */
export const isLong = ({ weights }) => weights.length > LONGEST_VECTOR;

/** @param {Settings} settings */
export const learnsFromAll = (settings) => ruleOf(settings).trigger === "on_every_point";

/** The coefficient of a mistake, in symbols. @type {(settings: Settings, labels: Labels) => string} */
export function factorOf(settings, labels) {
  const { coefficient, formula } = ruleOf(settings);
  // An undecided output has no ŷ of 0 or 1.
  const binary = hasUndecided(settings) || learnsFromAll(settings) ? "(2y − 1)" : "(y − ŷ)";
  if (coefficient === "error_correction")
    return labels === "signed"
      ? "(y − ŷ)"
      : hasUndecided(settings)
        ? `(±1 − ${_("output")})`
        : `2${binary}`;
  if (coefficient !== "perceptron" && !sizesSteps(settings)) return formula;
  // The lessons write d. Elsewhere it is spelt out.
  return config().page === "lessons" ? "d" : labels === "signed" ? "y" : binary;
}

/** @param {LinearModel} line */
export function howToScore(line) {
  const format = formatFor(line);
  const { weights, bias } = line.decimals;
  const w = html`<span class="keep-together">w = ${formatOpening(weights, format)}</span>`;
  const sum = nowrap(`w·${inputSymbol(line.settings)} ${plusBias()}`);
  return rich("Work out {sum}, now with {w} and {b}.", { sum, w, b: nowrap(biasIs(bias, format)) });
}

/** @type {Own["explainRule"]} */
function explainRule({ settings }, line, labels) {
  const factor = factorOf(settings, labels);
  return [
    howPointsAreTaken(settings),
    howToScore(line),
    howScoresAreRead(settings),
    html`<p>${learnsFromAll(settings) ? _("Right or wrong:") : _("After a mistake:")}</p>
      <p>w ← w + ${rateSymbol(settings)}·${factor}·${inputSymbol(settings)}</p>
      ${biasRule(line, line.decimals.bias, factor)}`,
  ];
}

/** In full, it is the same in every notation. @type {Own["equation"]} */
export function equation(line, format, inFull = false) {
  if (isLong(line) && !inFull) return `w·${inputSymbol(line.settings)} ${plusBias()} = 0`;
  const { weights, bias } = line.decimals;
  const names = featureNames(line.settings).map((name) => `\u00a0${name}`);
  const all = [...weights, bias].map((value, i) => ({ value, name: names[i] ?? "" }));
  const [left, right] =
    isThreshold() && !inFull ? [all.slice(0, -1), format(negate(bias))] : [all, "0"];
  const terms = (inFull ? left : inOrder(left)).map(({ value, name }, index) => {
    if (!index) return format(value) + name;
    return sign(value) < 0
      ? `−\u00a0${format(negate(value))}${name}`
      : `+\u00a0${format(value)}${name}`;
  });
  return `${terms.join(" ")}\u00a0=\u00a0${right}`;
}

/** @type {(line: LinearModel) => Decimal[]} */
function valuesOf(line) {
  const { weights, bias } = line.decimals;
  return inNotation([...weights, bias]);
}

const loading = () => [_("Loading…")];

/** @type {Own} */
export const opening = {
  title: _("Perceptron"),
  stages: [_("Pick"), _("Score"), _("Check"), _("Update")],
  explainPoint: loading,
  explainBatch: loading,
  explainRule,
  equation,
  whyBlank: ({ weights }) =>
    weights.some(Boolean) ? "" : weights.length > 3 ? "w = 0" : `w = ${formatVector(weights)}`,
  summary: (line) => [
    line.weights.length > 3
      ? inOrder(["w", biasName()]).join(", ")
      : parameterNames(line.settings).join(", "),
    formatOpening(valuesOf(line), formatFor(line)),
  ],
  tabs: ({ weights, settings }) =>
    settings.width === 2
      ? [
          "progress",
          "neuron",
          "table",
          ...(weights.length === 2 ? /** @type {const} */ (["weights"]) : []),
          "theory",
        ]
      : ["progress", "bars", "table", "theory"],
  charts: ["errors", "epochs", "weights"],
  columns: (line) => (isLong(line) ? [biasName()] : parameterNames(line.settings)),
  cells: (line) =>
    (isLong(line) ? [shownBias(line.decimals.bias)] : valuesOf(line)).map(formatBriefly),
  record(line) {
    const names = parameterNames(line.settings);
    return valuesOf(line).map((value, i) => [names[i], toText(value)]);
  },
};
