/** The four stages of a step of backpropagation, written out for one unit or weight. */

import { html } from "../../../vendor/lit-html.js";
import { isSquared } from "../../domain/classifiers/output-units.js";
import { _, ngettext } from "../../domain/i18n.js";
import { bracketed, formatInFull } from "../../domain/numbers/format.js";
import { biasName, biasSign, inOrder, shownBias } from "../../domain/scene/notation.js";
import { formatStep, symbolsOf, weightName } from "./backpropagation.js";

/** @import { Part } from "../../state/screen/diagram.js" */
/** @import { StepNumbers } from "./backpropagation.js" */

/** Every unit but those that see many columns has no more terms than this. */
const MOST_TERMS = 8;

/** The same for sums over classes or points, and for a unit's updates. */
export const FEW = 4;

/** @type {(value: number) => string} */
const factor = (value) => bracketed(formatStep(value));

/** @type {(value: number) => unknown} */
export const about = (value) =>
  html`<span class="keep-together">≈ <b title=${formatInFull(value)}>${formatStep(value)}</b></span>`;

/** A line breaks only between its parts. @type {(...parts: unknown[]) => unknown} */
const line = (...parts) =>
  html`<p>${parts.flat().map((part) => html`<span class="keep-together">${part}</span> `)}</p>`;

/** @type {(terms: string[], opening?: string, closing?: string) => string[]} */
const sumOf = (terms, opening = "", closing = "") =>
  terms.map((term, i) => (i ? "+ " : opening) + term + (i === terms.length - 1 ? closing : ""));

/** Of too many products, the largest and then the sum of the rest. @type {(pairs: number[][], most: number) => string[]} */
function products(pairs, most) {
  const sorted = pairs.toSorted(([a, b], [c, d]) => Math.abs(c * d) - Math.abs(a * b));
  const [shown, rest] = pairs.length > most ? [sorted.slice(0, 2), sorted.slice(2)] : [pairs, []];
  const terms = shown.map(([a, b], i) => `${(i ? factor : formatStep)(a)}·${factor(b)}`);
  if (!rest.length) return terms;
  const value = factor(rest.reduce((sum, [a, b]) => sum + a * b, 0));
  return [
    ...terms,
    ngettext("{value} from {n} smaller term", "{value} from {n} smaller terms", rest.length, {
      value,
    }),
  ];
}

/** @type {(settings: Settings, count: number) => string} */
export function outputFunction(settings, count) {
  if (settings.output === "linear") return "";
  return count > 1 && !isSquared(settings) ? "softmax" : "σ";
}

/** @param {Settings} settings */
export const hiddenFunction = ({ activation }) =>
  ({ sigmoid: "σ", tanh: "tanh", relu: "ReLU", step: "step" })[activation];

/** A function's slope, in terms of its output. @type {(name: string, output: string) => string} */
export const slopeFormula = (name, output) =>
  ({ σ: `${output}·(1 − ${output})`, tanh: `(1 − ${output}²)`, ReLU: `[${output} > 0]` })[name] ??
  "";

/** @type {(settings: Setup, numbers: StepNumbers, part: Part) => unknown} */
export function forwardText(settings, { layers }, { layer, unit }) {
  const { symbol, inputs, weights, bias, sum, output } = layers[layer][unit];
  const name = layers[layer + 1]
    ? hiddenFunction(settings)
    : outputFunction(settings, layers[layer].length);
  const pairs = weights.map(({ before }, i) => [before, inputs[i]]);
  const terms = products(pairs, MOST_TERMS);
  const plusBias = `${biasSign()} ${factor(shownBias(bias.before))}`;
  if (!name) return line(sumOf(terms, `${symbol} = `), plusBias, about(output));
  if (name !== "softmax")
    return line(
      sumOf(terms, `${symbol} = ${name}(`),
      `${plusBias})`,
      `= ${name}(${formatStep(sum)})`,
      about(output),
    );
  const odds = layers[layer].map((each) => `exp(${formatStep(each.sum)})`);
  const total = odds.length > FEW ? `Σ exp(${_("sum")})` : sumOf(odds, "(", ")");
  return [
    line(sumOf(terms, `${_("sum")} = `), plusBias, about(sum)),
    line(`${symbol} = ${odds[unit]} /`, total, about(output)),
  ];
}

/** @type {(settings: Setup, numbers: StepNumbers) => unknown} */
export function lossText(settings, { layers, targets, loss }) {
  const outputs = layers[layers.length - 1];
  if (isSquared(settings)) {
    const terms = outputs.map(
      ({ output }, i) => `½(${formatStep(targets[i])} − ${factor(output)})²`,
    );
    return line(sumOf(terms), about(loss));
  }
  const { symbol, output } = outputs[Math.max(0, targets.indexOf(1))];
  // A chance that has rounded to 0 or 1 would not give the loss.
  const isSaturated = output < 1e-300 || output > 0.99995;
  const [symbols, numbers] = [symbol, formatStep(output)].map((o) =>
    targets.includes(1) ? `−ln ${o}` : `−ln(1 − ${o})`,
  );
  return line(symbols, isSaturated ? [] : `= ${numbers}`, about(loss));
}

/** @type {(settings: Setup, numbers: StepNumbers, part: Part) => unknown} */
export function backwardText(settings, { layers, targets }, { layer, unit }) {
  const [{ symbol, output, error, slope, delta }, next] = [layers[layer][unit], layers[layer + 1]];
  if (next) {
    const pairs = next.map((each) => [each.delta, each.weights[unit].before]);
    return [
      line(`δ(${symbol}) = (Σ δ·w)·${slopeFormula(hiddenFunction(settings), symbol)}`),
      line(sumOf(products(pairs, Infinity), "= (", `)·${factor(slope)}`), about(delta)),
    ];
  }
  const [symbols, numbers] = [
    `${_("target")} − ${symbol}`,
    `${formatStep(targets[unit])} − ${factor(output)}`,
  ];
  if (!isSquared(settings) || settings.output === "linear")
    return line(`δ(${symbol}) = ${symbols}`, `= ${numbers}`, about(delta));
  return [
    line(`δ(${symbol}) = (${symbols})·${slopeFormula("σ", symbol)}`),
    line(`= ${formatStep(error)}·${factor(slope)}`, about(delta)),
  ];
}

/** `points` has the numbers of each point in the update, or of more than a few of them. @type {(settings: Setup, points: StepNumbers[], part: Part) => unknown} */
export function updateText(settings, points, { layer, unit, input }) {
  const seen = points.map(({ layers }) => layers[layer][unit]);
  const [{ symbol, weights, bias }, sources] = [seen[0], symbolsOf(settings)[layer]];
  const [rate, Σ] = [formatStep(points[0].rate), seen.length > 1 ? "Σ " : ""];

  /** What the rate multiplies. @type {(from: number) => string[]} */
  function slope(from) {
    if (seen.length > FEW) return [factor((weights[from] ?? bias).change / points[0].rate)];
    const pairs = seen.map(({ delta, inputs }) => [delta, inputs[from] ?? 1]);
    const terms = pairs.map(([a, b]) => factor(a) + (from < weights.length ? `·${factor(b)}` : ""));
    return seen.length > 1 ? sumOf(terms, "(", ")") : terms;
  }

  /** @type {(from: number, inSymbols: boolean) => unknown} */
  function moveText(from, inSymbols) {
    const isBias = from === weights.length;
    const [name, sign] = isBias ? [biasName(), biasSign()] : ["w", "+"];
    const { before, after } = weights[from] ?? {
      before: shownBias(bias.before),
      after: shownBias(bias.after),
    };
    if (isBias && !settings.learn_bias)
      return line(_("{name} stays at {bias}.", { name, bias: formatStep(before) }));
    const [first, ...others] = slope(from);
    const numbers = [`${formatStep(before)} ${sign} ${rate}·${first}`, ...others];
    const label = isBias ? `${name}(${symbol})` : weightName(sources[from], symbol);
    if (!inSymbols) return line(`${isBias ? name : sources[from]}:`, numbers, about(after));
    return [
      line(`${label} ← ${name} ${sign} η·${Σ}δ${isBias ? "" : `·${sources[from]}`}`),
      line(numbers.with(0, `= ${numbers[0]}`), about(after)),
    ];
  }

  if (input !== null) return moveText(input, true);
  const shown = [...weights.keys()].slice(0, weights.length > FEW ? FEW - 1 : FEW);
  const more = weights.length - shown.length;
  return [
    inOrder([...shown, weights.length]).map((from) => moveText(from, false)),
    more
      ? html`<p class="muted">${_("The Table has its other {n} weights.", { n: more })}</p>`
      : "",
  ];
}
