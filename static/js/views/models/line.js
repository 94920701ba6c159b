/** How the page presents the perceptron. */
import { html } from "../../../vendor/lit-html.js";
import { _, rich } from "../../i18n.js";
import { add, negate, sign } from "../../numbers/decimal.js";
import { bracketed, formatBriefly, formatInFull, formatVector } from "../../numbers/format.js";
import { featureNames, parameterNames } from "../symbols.js";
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
  unbroken,
  WAITS,
} from "./phrases.js";

/**
 * @typedef {import("../../models/line.js").Line} Line
 * @typedef {import("./looks.js").Look<Line>} Look
 */

/** @type {(line: Line, x: number[]) => string} */
function sumText(line, x) {
  const format = formatFor(line);
  const { weights, bias } = line.decimals;
  const terms = line.exactInputs(x).map((input, i) => {
    const factor = i ? bracketed(format(weights[i])) : format(weights[i]);
    return `${factor}·${bracketed(format(input))}`;
  });
  return [...terms, bracketed(format(bias))].join(" + ");
}

/** @type {(before: Line, after: Line, weightChange: unknown, biasChange: string) => unknown} */
function updateText(before, after, weightChange, biasChange) {
  const format = formatFor(before);
  const [was, now] = [before.decimals, after.decimals];
  return html`<p>w = ${formatVector(was.weights, format)} <span class="keep">${weightChange}</span>
      ${result(formatVector(now.weights, format), formatVector(now.weights, formatInFull))}</p>
    ${biasText(before, was.bias, biasChange, now.bias)}`;
}

/** @type {Look["explainPoint"]} */
function explainPoint(scene, line, index, after, labels) {
  const point = scene.points[index];
  const format = formatFor(line);
  const inputs = inColour(point.y, formatVector(line.exactInputs(point.x), format));
  const nudge = `${point.y ? "+" : "−"} ${format(scene.settings.learning_rate)}`;
  const unchanged = line.isWrong(point) ? WAITS : _("Nothing to correct, so the weights stay.");
  return [
    pickText(scene, line, index, labels),
    scoreText(line, point.x, sumText(line, point.x)),
    checkText(line, point, labels),
    after ? updateText(line, after, html`${nudge}·${inputs}`, nudge) : unchanged,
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
    .slice(0, mistakes.length > MOST_LISTED ? 1 : undefined)
    .map(
      ({ inputs, y }) =>
        html` <span class="keep">${y ? "+" : "−"} ${inColour(y, formatVector(inputs, format))}</span>`,
    );
  const rate = format(scene.settings.learning_rate);
  return [
    allPointsText(scene),
    allScoresText(scene, before),
    html`${mistakesText(causes)}
    <p>${_("Sum:")}${terms}${mistakes.length > terms.length ? " …" : ""}
      ${result(formatVector(sum, format), formatVector(sum, formatInFull))}</p>`,
    updateText(
      before,
      after,
      `+ ${rate}·${formatVector(sum, format)}`,
      `+ ${rate}·${bracketed(format(balance))}`,
    ),
  ];
}

/** @type {Look["explainRule"]} */
function explainRule({ settings }, line, labels) {
  const format = formatFor(line);
  const { weights, bias } = line.decimals;
  const x = inputSymbol(settings);
  const [w, b] = [`w = ${formatVector(weights, format)}`, `b = ${format(bias)}`].map(
    (text) => html`<span class="keep">${text}</span>`,
  );
  // A tie that is wrong for both classes has no ŷ.
  const d = labels === "signed" ? "y" : settings.tie === "mistake" ? "(2y − 1)" : "(y − ŷ)";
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
export function equation(line, format) {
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
  whyBlank: ({ weights }) => (weights.some(Boolean) ? "" : `w = ${formatVector(weights)}`),
  summary: (line) => [
    parameterNames(line.settings).join(", "),
    formatVector(valuesOf(line), formatFor(line)),
  ],
  tabs: ({ weights }) => [
    "progress",
    "neuron",
    "table",
    ...(weights.length === 2 ? /** @type {const} */ (["weights"]) : []),
    "theory",
  ],
  charts: ["errors", "epochs", "weights"],
  columns: (line) => parameterNames(line.settings),
  cells: (line) => valuesOf(line).map(formatBriefly),
};
