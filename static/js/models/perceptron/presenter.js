/** How the page presents the perceptron. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { _, rich } from "../../domain/i18n.js";
import { add, decimal, multiply } from "../../domain/numbers/decimal.js";
import {
  bracketed,
  formatInFull,
  formatOpening,
  formatVector,
} from "../../domain/numbers/format.js";
import { biasAs, biasSign, inOrder, shownBias } from "../../domain/scene/notation.js";
import { columnNames, featureNames, numbered } from "../../domain/scene/symbols.js";
import { formatFor, inColour, inputSymbol } from "../shared/phrases.js";
import {
  allPointsText,
  allScoresText,
  asWritten,
  batchBiasChange,
  biasText,
  checkText,
  DEFERRED_TO_BATCH,
  MOST_LISTED,
  mistakesText,
  pickText,
  rateText,
  result,
  scoreText,
  signedFactor,
  termsText,
} from "../shared/step-phrases.js";
import { isLong, learnsFromAll, opening } from "./opening.js";

/** @import { LinearModel } from "../../domain/classifiers/classifier.js" */

/** @typedef {import("../shared/presenter.js").Presenter<LinearModel>} Own */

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

/** @type {Own} */
export const perceptron = { ...opening, explainPoint, explainBatch };
