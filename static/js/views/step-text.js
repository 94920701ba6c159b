/** What the step card says: one step's real numbers, in plain words. */
import { html } from "../../vendor/lit-html.js";
import { _, ngettext, rich } from "../i18n.js";
import { add, decimal, negate, sign } from "../numbers/decimal.js";
import { bracketed, formatInFull, formatNumber, formatVector } from "../numbers/format.js";
import { exactly, isWrong, predict, score } from "../run/line.js";
import { trainingIndices } from "../scene/scene.js";

/**
 * @typedef {import("../scene/scene.js").Scene} Scene
 * @typedef {import("../run/line.js").Line} Line
 * @typedef {import("../run/timeline.js").Update} Update
 * @typedef {import("../numbers/format.js").Numeric} Numeric
 * @typedef {"binary" | "signed"} Labels Classes written as 0 and 1, or as −1 and +1.
 */

const MOST_LISTED = 4;

/** A longer sum wraps, and then shares its last line with its result. */
const ONE_LINE = 34;

/** @type {(y: number, text: string) => unknown} */
const inColour = (y, text) => html`<b class=${y ? "blue" : "red"}>${text}</b>`;

/** @type {(text: string) => unknown} */
const unbroken = (text) => html`<span class="unbroken">${text}</span>`;

/** @type {(y: number) => unknown} */
const colourName = (y) => inColour(y, y ? _("blue") : _("red"));

/** @type {(y: number, labels: Labels) => string} */
export const labelText = (y, labels) => (labels === "binary" ? String(y) : y ? "+1" : "−1");

/**
 * In floats every digit is shown, since the noise is what a student's own code prints.
 * @type {(scene: Scene) => (value: Numeric) => string}
 */
export const formatFor = ({ settings }) =>
  settings.arithmetic === "float" ? formatInFull : (value) => formatNumber(value);

/** @type {(text: string, inFull: string) => unknown} */
const result = (text, inFull) => html`<span class="keep">= <b title=${inFull}>${text}</b></span>`;

/** @type {<T>(items: T[], write: (item: T) => string) => string} */
const listed = (items, write) =>
  items.slice(0, MOST_LISTED).map(write).join(", ") +
  (items.length > MOST_LISTED ? ",\u00a0…" : "");

/** @type {(scene: Scene, line: Line, x: number[]) => unknown} */
function scoreText(scene, line, x) {
  const format = formatFor(scene);
  const { weights, bias } = exactly(line);
  const terms = weights.map((weight, i) => {
    const factor = i ? bracketed(format(weight)) : format(weight);
    return `${factor}·${bracketed(format(x[i]))}`;
  });
  const total = score(line, x, scene.settings);
  const sum = [...terms, bracketed(format(bias))].join(" + ");
  const gap = sum.length > ONE_LINE ? " " : html`<br />`;
  return html`${sum}${gap}${result(format(total), formatInFull(total))}`;
}

/** @type {(scene: Scene, line: Line, index: number, labels: Labels) => unknown} */
function checkText({ points, settings }, line, index, labels) {
  const point = points[index];
  const prediction = predict(line, point.x, settings);
  if (!prediction) return _("A tie: 0 always counts as a mistake.");
  const guess = Number(prediction > 0);
  const values = {
    colour: colourName(guess),
    label: unbroken(`ŷ = ${labelText(guess, labels)}`),
    outcome: guess === point.y ? _("correct") : _("a mistake"),
  };
  const side = sign(score(line, point.x, settings));
  if (side > 0) return rich("Above 0 means {colour} ({label}): {outcome}.", values);
  if (side < 0) return rich("Below 0 means {colour} ({label}): {outcome}.", values);
  return rich("A tie: 0 means {colour} ({label}): {outcome}.", values);
}

/**
 * @param {Scene} scene
 * @param {Update} update
 * @param {unknown} weightChange
 * @param {string} biasChange
 */
function updateText(scene, { before, line }, weightChange, biasChange) {
  const format = formatFor(scene);
  const [was, now] = [exactly(before), exactly(line)];
  const bias = scene.settings.learn_bias
    ? html`b = ${format(was.bias)} ${biasChange} ${result(format(now.bias), formatInFull(now.bias))}`
    : _("b stays at {bias}.", { bias: format(now.bias) });
  return html`<p>w = ${formatVector(was.weights, format)} <span class="keep">${weightChange}</span>
      ${result(formatVector(now.weights, format), formatVector(now.weights, formatInFull))}</p>
    <p>${bias}</p>`;
}

/** @type {(scene: Scene, line: Line, index: number, update: Update | null, labels: Labels) => unknown[]} */
function explainPoint(scene, line, index, update, labels) {
  const point = scene.points[index];
  const format = formatFor(scene);
  const place = formatVector(point.x, format);
  const nudge = `${point.y ? "+" : "−"} ${format(scene.settings.learning_rate)}`;
  const unchanged = isWrong(line, point, scene.settings)
    ? _("Its correction waits for the sum at the epoch’s end.")
    : _("Nothing to correct, so the weights stay.");
  const label = unbroken(`y = ${labelText(point.y, labels)}`);
  return [
    rich("Point {n} at {place} is {colour} ({label}).", {
      n: index + 1,
      place,
      colour: colourName(point.y),
      label,
    }),
    scoreText(scene, line, point.x),
    checkText(scene, line, index, labels),
    update
      ? updateText(scene, update, html`${nudge}·${inColour(point.y, place)}`, nudge)
      : unchanged,
  ];
}

/** @type {(scene: Scene, update: Update) => unknown[]} */
function explainBatch(scene, update) {
  const { points, settings } = scene;
  const format = formatFor(scene);
  const rows = trainingIndices(points);
  const mistakes = update.causes.map((index) => points[index]);
  const sum = update.line.weights.map((_weight, i) =>
    mistakes.map(({ x, y }) => (y ? decimal(x[i]) : negate(decimal(x[i])))).reduce(add),
  );
  const balance = mistakes.reduce((total, { y }) => total + 2 * y - 1, 0);
  const terms = mistakes
    .slice(0, mistakes.length > MOST_LISTED ? 1 : undefined)
    .map(
      ({ x, y }) =>
        html` <span class="keep">${y ? "+" : "−"} ${inColour(y, formatVector(x, format))}</span>`,
    );
  const rate = format(settings.learning_rate);
  return [
    ngettext("The epoch’s one point.", "All {n} points, with the same weights.", rows.length),
    listed(rows, (index) => format(score(update.before, points[index].x, settings))),
    html`<p>${ngettext(
      "{n} mistake: point {list}",
      "{n} mistakes: points {list}",
      mistakes.length,
      {
        list: listed(update.causes, (index) => String(index + 1)),
      },
    )}</p>
    <p>${_("Sum:")}${terms}${mistakes.length > terms.length ? " …" : ""}
      ${result(formatVector(sum, format), formatVector(sum, formatInFull))}</p>`,
    updateText(
      scene,
      update,
      `+ ${rate}·${formatVector(sum, format)}`,
      `+ ${rate}·${bracketed(format(balance))}`,
    ),
  ];
}

/** @type {(settings: Scene["settings"]) => string} */
function howPointsAreTaken({ rule, order }) {
  if (order === "manual") return _("Click a point, x, on the plot.");
  return rule === "batch" ? _("Take every point in turn.") : _("Take the next point, x.");
}

/** @type {(scene: Scene, line: Line, labels: Labels) => unknown[]} */
function explainTheRule(scene, line, labels) {
  const format = formatFor(scene);
  const { weights, bias } = exactly(line);
  const [w, b] = [`w = ${formatVector(weights, format)}`, `b = ${format(bias)}`].map(unbroken);
  const { tie } = scene.settings;
  const colours = {
    blue: colourName(1),
    red: colourName(0),
    tie: colourName(Number(tie === "positive")),
  };
  // A tie that is wrong for both classes has no ŷ.
  const d = labels === "signed" ? "y" : tie === "mistake" ? "(2y − 1)" : "(y − ŷ)";
  return [
    howPointsAreTaken(scene.settings),
    rich("Work out w·x + b, now with {w} and {b}.", { w, b }),
    tie === "mistake"
      ? rich("Above 0 is {blue}, below {red}, 0 a mistake.", colours)
      : rich("Above 0 is {blue}, below {red}, and 0 {tie}.", colours),
    html`<p>${_("After a mistake:")}</p>
      <p>w ← w + η·${d}·x</p>
      <p>${scene.settings.learn_bias ? `b ← b + η·${d}` : _("b stays at {bias}.", { bias: format(bias) })}</p>`,
  ];
}

/**
 * The texts of the four stages.
 * @type {(scene: Scene, moment: import("../run/moment.js").Moment, update: Update | null, labels: Labels) => unknown[]}
 */
export function explain(scene, { line, passed }, update, labels) {
  if (update && scene.settings.rule === "batch") return explainBatch(scene, update);
  if (update) return explainPoint(scene, update.before, update.causes[0], update, labels);
  if (passed !== null) return explainPoint(scene, line, passed, null, labels);
  return explainTheRule(scene, line, labels);
}
