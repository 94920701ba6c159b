/** The step that a network's diagram shows, and how its parts are named and its numbers written. */

import { computed } from "../../../../vendor/signals.js";
import { _ } from "../../../domain/i18n.js";
import { isThreshold, shownBias } from "../../../domain/scene/notation.js";
import { featureNames } from "../../../domain/scene/symbols.js";
import { formatStep, shownStep, stepNumbers } from "../../../models/mlp/backpropagation.js";
import { moment, scene } from "../../../state/run/player.js";
import { preview } from "../../../state/run/projector.js";
import { fedPoint, isStaged } from "../../../state/screen/diagram.js";

/** @import { Part } from "../../../state/screen/diagram.js" */
/** @import { Network } from "./wiring.js" */

/** The step card's stages. Before the first, only the inputs and the weights are known. */
export const [FORWARD, LOSS, BACKWARD, UPDATE] = [0, 1, 2, 3];

/** The one on the step card. With none there, it is one point's way through the network. */
export const step = computed(() => {
  const at = preview.value?.moment ?? moment.value;
  const shown = shownStep(scene.value, at);
  const network = /** @type {Network} */ (shown?.before ?? at.model);
  const index = shown?.index ?? fedPoint.value;
  const point = scene.value.points[index ?? -1];
  const origin = { x: Array(network.settings.width).fill(0), y: 0 };
  const numbers = shown?.numbers ?? stepNumbers(network, point ?? origin);
  const atStart = point && !isStaged.value ? FORWARD : -1;
  const reached = shown ? (shown.update ? UPDATE : BACKWARD) : atStart;
  return { ...numbers, network, index, point, stage: preview.value?.stage ?? reached };
});

/** As on the card, but rounded further where that would take more than seven characters. @param {number} value */
export function brief(value) {
  if (!Number.isFinite(value)) return "∞";
  const fixed = Math.abs(value) < 0.0005 ? [] : [4, 3, 2, 1, 0].map((n) => value.toFixed(n));
  const texts = [formatStep(value), ...fixed, value.toExponential(1), value.toExponential(0)];
  return (texts.find(({ length }) => length <= 7) ?? texts[0])
    .replace("+", "")
    .replaceAll("-", "−");
}

/** @type {(layer: number, unit: number) => string} */
export const symbolOf = (layer, unit) =>
  layer < 0
    ? featureNames(step.value.network.settings)[unit]
    : step.value.layers[layer][unit].symbol;

/** @param {Part} part */
export const isBias = ({ layer, unit, input }) =>
  input === step.value.layers[layer][unit].weights.length;

/** @param {Part} part */
export function nameOf(part) {
  const unit = symbolOf(part.layer, part.unit);
  if (part.input === null)
    return part.layer < 0 ? _("The input {unit}", { unit }) : _("The unit {unit}", { unit });
  if (isBias(part))
    return isThreshold()
      ? _("The threshold of {unit}", { unit })
      : _("The bias of {unit}", { unit });
  return _("The weight from {from} to {unit}", {
    from: symbolOf(part.layer - 1, part.input),
    unit,
  });
}

/** A weight in the user's notation, and what it becomes, once that is shown and if it moves. @param {Part} part */
export function valuesOf(part) {
  const { weights, bias } = step.value.layers[part.layer][part.unit];
  const { before, after } = isBias(part)
    ? { before: shownBias(bias.before), after: shownBias(bias.after) }
    : weights[part.input ?? 0];
  return { before, after: step.value.stage === UPDATE && after !== before ? after : null };
}

/** What is known of a unit at this stage, as text. @type {(layer: number, unit: number) => {output: string, target: string, delta: string}} */
export function textsOf(layer, unit) {
  const { inputs, layers, targets, stage, point, network } = step.value;
  if (layer < 0) return { output: point ? brief(inputs[unit]) : "?", target: "", delta: "" };
  const { sum, output, delta } = layers[layer][unit];
  const isLast = layer === layers.length - 1;
  // Threshold units have no loss, and the last layer gives its sums as they are.
  if (network.settings.activation === "step")
    return {
      output: point ? brief(isLast ? sum : output) : "?",
      target: isLast ? _("score") : "",
      delta: "",
    };
  return {
    output: stage >= FORWARD ? brief(output) : "?",
    target: isLast && stage >= LOSS ? _("target {value}", { value: brief(targets[unit]) }) : "",
    delta: stage >= BACKWARD ? `δ = ${brief(delta)}` : "",
  };
}
