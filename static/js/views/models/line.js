/** How the page presents the perceptron. */

import { html } from "../../../vendor/lit-html.js";
import { config } from "../../config.js";
import { _, rich } from "../../i18n.js";
import { add, multiply, negate, sign, toText } from "../../numbers/decimal.js";
import {
  bracketed,
  formatBriefly,
  formatInFull,
  formatOpening,
  formatVector,
  LONGEST_VECTOR,
} from "../../numbers/format.js";
import { columnNames, featureNames, numbered, parameterNames } from "../symbols.js";
import {
  allPointsText,
  allScoresText,
  biasText,
  checkText,
  formatFor,
  howPointsAreTaken,
  howScoresAreRead,
  inColour,
  inputSymbol,
  MOST_LISTED,
  mistakesText,
  pickText,
  result,
  scoreText,
  termsText,
  unbroken,
  WAITS,
} from "./phrases.js";

/**
 * @typedef {import("../../models/line.js").Line} Line
 * @typedef {import("./looks.js").Look<Line>} Look
 */

/** Whether it has too many weights to write out. @type {(line: Line) => boolean} */
export const isLong = ({ weights }) => weights.length > LONGEST_VECTOR;

/** @type {(line: Line, x: number[]) => unknown} */
function sumText(line, x) {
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
  const terms = line.exactInputs(x).map((input, i) => {
    const factor = i ? bracketed(format(weights[i])) : format(weights[i]);
    return `${factor}·${bracketed(format(input))}`;
  });
  return scoreText(line, x, [...terms, bracketed(format(bias))].join(" + "));
}

/** @type {(scene: import("../../scene/scene.js").Scene, before: Line, after: Line) => unknown} */
function largestChange(scene, before, after) {
  const format = formatFor(before);
  const sizes = after.weights.map((weight, i) => Math.abs(weight - before.weights[i]));
  const i = sizes.indexOf(Math.max(...sizes));
  const [was, now] = [before, after].map((line) => line.decimals.weights[i]);
  const values = {
    name: html`${numbered("w", i + 1)} (<bdi>${columnNames(scene)[i]}</bdi>)`,
    change: html`<span class="keep">${format(was)} → <b>${format(now)}</b></span>`,
  };
  return rich("The largest change is to {name}: {change}", values);
}

/** @type {(scene: import("../../scene/scene.js").Scene, before: Line, after: Line, weightChange: unknown, biasChange: string) => unknown} */
function updateText(scene, before, after, weightChange, biasChange) {
  const format = formatFor(before);
  const [was, now] = [before.decimals, after.decimals];
  const weights = isLong(before)
    ? html`<p>w ← w ${weightChange}. ${largestChange(scene, before, after)}</p>`
    : html`<p>w = ${formatVector(was.weights, format)} <span class="keep">${weightChange}</span>
      ${result(formatVector(now.weights, format), formatVector(now.weights, formatInFull))}</p>`;
  return [weights, biasText(before, was.bias, biasChange, now.bias)];
}

/** @type {Look["explainPoint"]} */
function explainPoint(scene, line, index, after, labels) {
  const point = scene.points[index];
  const format = formatFor(line);
  const inputs = inColour(
    point.y,
    isLong(line) ? inputSymbol(line.settings) : formatVector(line.exactInputs(point.x), format),
  );
  const nudge = `${point.y ? "+" : "−"} ${format(scene.settings.learning_rate)}`;
  const unchanged = line.isWrong(point) ? WAITS : _("Nothing to correct, so the weights stay.");
  return [
    pickText(scene, line, index, labels),
    sumText(line, point.x),
    checkText(line, point, labels),
    after ? updateText(scene, line, after, html`${nudge}·${inputs}`, nudge) : unchanged,
  ];
}

/** @type {Look["explainBatch"]} */
function explainBatch(scene, before, causes, after) {
  const format = formatFor(before);
  const mistakes = causes.map((index) => {
    const { x, y } = scene.points[index];
    return { inputs: before.exactInputs(x), y };
  });
  const sum = before.weights.map((_weight, i) =>
    mistakes.map(({ inputs, y }) => (y ? inputs[i] : negate(inputs[i]))).reduce(add),
  );
  const balance = mistakes.reduce((total, { y }) => total + 2 * y - 1, 0);
  const terms = mistakes
    .slice(0, mistakes.length > MOST_LISTED || isLong(before) ? 1 : undefined)
    .map(
      ({ inputs, y }) =>
        html` <span class="keep">${y ? "+" : "−"} ${inColour(y, formatOpening(inputs, format))}</span>`,
    );
  const rate = format(scene.settings.learning_rate);
  return [
    allPointsText(scene),
    allScoresText(scene, before),
    html`${mistakesText(causes)}
    <p>${_("Sum:")}${terms}${mistakes.length > terms.length ? " …" : ""}
      ${result(formatOpening(sum, format), formatVector(sum, formatInFull))}</p>`,
    updateText(
      scene,
      before,
      after,
      `+ ${rate}·${formatOpening(sum, format)}`,
      `+ ${rate}·${bracketed(format(balance))}`,
    ),
  ];
}

/** @type {Look["explainRule"]} */
function explainRule({ settings }, line, labels) {
  const format = formatFor(line);
  const { weights, bias } = line.decimals;
  const x = inputSymbol(settings);
  const w = html`<span class="keep">w = ${formatOpening(weights, format)}</span>`;
  const b = unbroken(`b = ${format(bias)}`);
  // The lessons write d. Elsewhere it is spelt out, and a tie that is wrong for both classes has no ŷ.
  const binary = settings.tie === "mistake" ? "(2y − 1)" : "(y − ŷ)";
  const d = config.page === "lessons" ? "d" : labels === "signed" ? "y" : binary;
  return [
    howPointsAreTaken(settings),
    rich("Work out {sum}, now with {w} and {b}.", { sum: unbroken(`w·${x} + b`), w, b }),
    howScoresAreRead(settings),
    html`<p>${_("After a mistake:")}</p>
      <p>w ← w + η·${d}·${x}</p>
      <p>${settings.learn_bias ? `b ← b + η·${d}` : _("b stays at {bias}.", { bias: format(bias) })}</p>`,
  ];
}

/** @type {Look["equation"]} */
export function equation(line, format, inFull = false) {
  if (isLong(line) && !inFull) return `w·${inputSymbol(line.settings)} + b = 0`;
  const { weights, bias } = line.decimals;
  const names = [...featureNames(line.settings).map((name) => `\u00a0${name}`), ""];
  const terms = [...weights, bias].map((value, index) => {
    if (!index) return format(value) + names[0];
    return sign(value) < 0
      ? `−\u00a0${format(negate(value))}${names[index]}`
      : `+\u00a0${format(value)}${names[index]}`;
  });
  return `${terms.join(" ")}\u00a0=\u00a00`;
}

/** @type {(line: Line) => import("../../numbers/decimal.js").Decimal[]} */
function valuesOf(line) {
  const { weights, bias } = line.decimals;
  return [...weights, bias];
}

/** @type {Look} */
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
    line.weights.length > 3 ? "w, b" : parameterNames(line.settings).join(", "),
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
  columns: (line) => parameterNames(line.settings).slice(isLong(line) ? -1 : 0),
  cells: (line) =>
    valuesOf(line)
      .slice(isLong(line) ? -1 : 0)
      .map(formatBriefly),
  record(line) {
    const names = parameterNames(line.settings);
    return valuesOf(line).map((value, i) => [names[i], toText(value)]);
  },
};
