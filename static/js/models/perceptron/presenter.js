/** How the page presents the perceptron. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { config } from "../../domain/config.js";
import { _, rich } from "../../domain/i18n.js";
import { add, decimal, multiply, negate, sign, toText } from "../../domain/numbers/decimal.js";
import {
  bracketed,
  formatBriefly,
  formatInFull,
  formatOpening,
  formatVector,
  LONGEST_VECTOR,
} from "../../domain/numbers/format.js";
import {
  biasAs,
  biasIs,
  biasName,
  biasSign,
  inNotation,
  inOrder,
  isThreshold,
  plusBias,
  shownBias,
} from "../../domain/scene/notation.js";
import { hasUndecided, ruleOf, sizesSteps } from "../../domain/scene/settings.js";
import { columnNames, featureNames, numbered, parameterNames } from "../../domain/scene/symbols.js";
import {
  allPointsText,
  allScoresText,
  asWritten,
  batchBiasChange,
  biasRule,
  biasText,
  checkText,
  DEFERRED_TO_BATCH,
  formatFor,
  howPointsAreTaken,
  howScoresAreRead,
  inColour,
  inputSymbol,
  MOST_LISTED,
  mistakesText,
  nowrap,
  pickText,
  rateSymbol,
  rateText,
  result,
  scoreText,
  signedFactor,
  termsText,
} from "../shared/phrases.js";

/** @import { LinearModel } from "../../domain/classifiers/classifier.js" */

/** @typedef {import("../shared/presenter.js").Presenter<LinearModel>} Own */

/** Whether it has too many weights to write out. @type {(line: LinearModel) => boolean} */
export const isLong = ({ weights }) => weights.length > LONGEST_VECTOR;

/** @param {Settings} settings */
const learnsFromAll = (settings) => ruleOf(settings).trigger === "on_every_point";

/** @type {(line: LinearModel, x: number[]) => unknown} */
export function sumText(line, x) {
  const format = formatFor(line);
  const { weights, bias } = line.decimals;
  if (isLong(line)) {
    const [inputs, symbols] = [line.exactInputs(x), featureNames(line.settings)];
    const products = line.inputs(x).map((input, i) => ({
      size: Math.abs(input * line.weights[i]),
      written: () => ({
        symbols: `+ ${numbered("w", i + 1)}·${symbols[i]}`,
        numbers: `+ ${bracketed(format(weights[i]))}·${bracketed(format(inputs[i]))}`,
        value: multiply(weights[i], inputs[i]),
      }),
    }));
    return termsText(line, x, products, bias);
  }
  const terms = line
    .exactInputs(x)
    .map((input, i) => ["+", format(weights[i]), `·${bracketed(format(input))}`]);
  const all = inOrder([
    ...terms,
    [biasSign(), format(shownBias(bias)), biasAs.value === "w0" ? "·1" : ""],
  ]);
  const written = all.map(
    ([joint, factor, rest], i) => (i ? `${joint} ${bracketed(factor)}` : factor) + rest,
  );
  return scoreText(line, x, written.join(" "));
}

/** @type {(scene: Scene, before: LinearModel, after: LinearModel) => unknown} */
function largestChange(scene, before, after) {
  const format = formatFor(before);
  const sizes = after.weights.map((weight, i) => Math.abs(weight - before.weights[i]));
  const i = sizes.indexOf(Math.max(...sizes));
  const [was, now] = [before, after].map((line) => line.decimals.weights[i]);
  const values = {
    name: html`${numbered("w", i + 1)} (<bdi>${columnNames(scene)[i]}</bdi>)`,
    change: html`<span class="keep-together">${format(was)} → <b>${format(now)}</b></span>`,
  };
  return rich("The largest change is to {name}: {change}", values);
}

/** @type {(scene: Scene, update: import("../../state/run/update.js").Update<LinearModel>, weightChange: unknown, biasChange: string) => unknown} */
export function updateText(scene, { before, after, shrink }, weightChange, biasChange) {
  const format = formatFor(before);
  const kept = before.settings.penalty ? `${format(shrink)}·` : "";
  const [was, now] = [before.decimals, after.decimals];
  const weights = isLong(before)
    ? html`<p>w ← ${kept}w${weightChange ? [" ", weightChange] : ""}. ${largestChange(scene, before, after)}</p>`
    : html`<p>w = ${kept}${formatVector(was.weights, format)} <span class="keep-together">${weightChange}</span>
      ${result(formatVector(now.weights, format), formatVector(now.weights, formatInFull))}</p>`;
  return [weights, biasText(before, was.bias, biasChange, now.bias)];
}

/** What one point is multiplied by, with its sign. @param {import("../../state/run/update.js").Update} update */
function changeText(update) {
  const {
    lead,
    factors: [factor],
  } = asWritten(update);
  if (lead) return signedFactor(update.before, factor) + rateText(update);
  return `${factor < 0 ? "−" : "+"} ${formatFor(update.before)(Math.abs(factor))}`;
}

/** @type {Own["explainPoint"]} */
function explainPoint(scene, line, index, update, labels) {
  const point = scene.points[index];
  const format = formatFor(line);
  const inputs = inColour(
    point.y,
    isLong(line) ? inputSymbol(line.settings) : formatVector(line.exactInputs(point.x), format),
  );
  const change = update && changeText(update);
  const unchanged =
    line.isWrong(point) || learnsFromAll(line.settings)
      ? DEFERRED_TO_BATCH
      : _("Nothing to correct, so the weights stay.");
  return [
    pickText(scene, line, index, labels),
    sumText(line, point.x),
    checkText(line, point, labels),
    change ? updateText(scene, update, html`${change}·${inputs}`, change) : unchanged,
  ];
}

/** @type {Own["explainBatch"]} */
function explainBatch(scene, update) {
  const [{ before, causes }, { lead, factors }] = [update, asWritten(update)];
  const format = formatFor(before);
  const inputs = causes.map((index) => before.exactInputs(scene.points[index].x));
  const sum = before.weights.map((_weight, column) =>
    inputs.map((x, i) => multiply(decimal(factors[i]), x[column])).reduce(add),
  );
  const terms = causes
    .slice(0, causes.length > MOST_LISTED || isLong(before) ? 1 : undefined)
    .map((index, i) => {
      const vector = inColour(scene.points[index].y, formatOpening(inputs[i], format));
      return html` <span class="keep-together">${signedFactor(before, factors[i])}${vector}</span>`;
    });
  return [
    allPointsText(scene),
    allScoresText(scene, before),
    html`${learnsFromAll(before.settings) ? nothing : mistakesText(causes)}
    <p>${_("Sum:")}${terms}${causes.length > terms.length ? " …" : ""}
      ${result(formatOpening(sum, format), formatVector(sum, formatInFull))}</p>`,
    updateText(scene, update, `+ ${lead}${formatOpening(sum, format)}`, batchBiasChange(update)),
  ];
}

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

/** @type {Own} */
export const perceptron = {
  title: _("Perceptron"),
  stages: [_("Pick"), _("Score"), _("Check"), _("Update")],
  explainPoint,
  explainBatch,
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
