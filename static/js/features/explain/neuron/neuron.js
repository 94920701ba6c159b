/** The Neuron tab: inputs, weights, the sum and the step function, with live values. */

import { html, nothing, svg } from "../../../../vendor/lit-html.js";
import { sigmoid } from "../../../domain/classifiers/output-units.js";
import { _ } from "../../../domain/i18n.js";
import { sign } from "../../../domain/numbers/decimal.js";
import { formatNumber, formatRoughly } from "../../../domain/numbers/format.js";
import { biasInput, biasName, inOrder, shownBias } from "../../../domain/scene/notation.js";
import { featureNames, labelText, weightNames } from "../../../domain/scene/symbols.js";
import { presenter } from "../../../models/presenters.js";
import { labels } from "../../../state/editing/display.js";
import { moment } from "../../../state/run/player.js";
import { extent, shownUpdate } from "../../../state/run/tween.js";
import { highlight } from "../../../state/screen/selection.js";
import { input } from "../../tabs/input.js";

const [INPUT, SUM, STEP, OUTPUT] = [34, 176, 244, 306];
const TOP = 38;

/** @type {(value: Numeric) => string} */
const brief = (value) => formatNumber(value, 6, 3);

/** @type {(side: number) => string} */
const colourClass = (side) => ["red", "none", "blue"][side + 1];

export function neuron() {
  const { x, index, caption } = input();
  const { line } = shownUpdate.value?.after ?? moment.value.model;
  if (!line) return nothing;
  const { weights, bias } = line.decimals;
  const [values, names, symbols] = [
    line.exactInputs(x),
    featureNames(line.settings),
    [...weightNames(line.settings), biasName()],
  ];
  const largest = Math.max(...extent.value.flat().map(Math.abs)) || 1;
  const [total, prediction] = [line.score(x), line.predict(x)];
  // More inputs sit closer, and their edges run on past the labels before they bend.
  const [gap, bend] = weights.length > 2 ? [50, 112] : [68, 84];
  const middle = TOP + (gap * weights.length) / 2;
  const inputs = inOrder([...weights.keys(), weights.length]).map((i, place) => {
    const weight = weights[i] ?? shownBias(bias);
    const width = 1 + (7 * Math.abs([...line.weights, line.bias][i])) / largest;
    const row = TOP + gap * place;
    return svg`
      <path class="edge ${colourClass(sign(weight))}" data-testid="edge" stroke-width=${width}
        d="M${INPUT + 30} ${row}H${INPUT + bend}L${SUM} ${middle}" />
      <text class="start" x=${INPUT + 36} y=${row + (row > middle ? 16 : -14)}>${symbols[i]} = ${brief(weight)}</text>
      <rect x=${INPUT - 32} y=${row - 15} width="64" height="30" rx="15" />
      <text class="value" x=${INPUT} y=${row}>${brief(values[i] ?? biasInput())}</text>
      <text class="name" x=${INPUT} y=${row - 25}>${names[i] ?? ""}</text>`;
  });
  const [isSmooth, chance] = [presenter.value.shadesByProbability, sigmoid(line.estimate(x))];
  const output = prediction ? labelText(Number(prediction > 0), labels.value) : "–";
  return html`
    <p class="caption">${caption}</p>
    <svg class="neuron" data-testid="neuron" viewBox="0 0 330 ${2 * middle - 8}" .style=${`--tallest: ${2.55 * middle}px`} role="group" aria-label=${_("The neuron")}
      @pointerenter=${highlight(index)} @pointerleave=${highlight(null)}>
      ${inputs}
      <path class="edge none" stroke-width="1.5" d="M${SUM} ${middle}H${OUTPUT}" />
      <circle cx=${SUM} cy=${middle} r="22" />
      <text class="sum" x=${SUM} y=${middle}>Σ</text>
      <text class="value" data-testid="neuron-score" x=${SUM + 24} y=${middle + 38}>${brief(total)}</text>
      <text class="name" x=${SUM + 24} y=${middle + 54}>${_("score")}</text>
      <rect x=${STEP - 22} y=${middle - 20} width="44" height="40" rx="8" />
      <path class="threshold" d="M${STEP - 15} ${middle + 9}${isSmooth ? "c20 0 10-18 30-18" : "h15v-18h15"}" />
      <circle class="dot ${colourClass(prediction)}" cx=${STEP + 9 * (isSmooth ? 2 * chance - 1 : sign(total))} cy=${middle - 9 * (isSmooth ? 2 * chance - 1 : prediction)} r="3.5" />
      <text class="name" x=${STEP} y=${middle - 32}>${isSmooth ? `σ ≈ ${formatRoughly(chance, 2)}` : _("step")}</text>
      <circle class="dot ${colourClass(prediction)}" cx=${OUTPUT} cy=${middle} r="19" />
      <text class="output" data-testid="neuron-output" x=${OUTPUT} y=${middle}>${output}</text>
      <text class="name" x=${OUTPUT} y=${middle - 32}>${_("output")}</text>
      <text class="name" x=${OUTPUT} y=${middle + 32}>${[_("red"), _("undecided"), _("blue")][prediction + 1]}</text>
    </svg>
    <p class="muted">${_("A thicker edge is a larger weight. Blue is positive, and red negative.")}</p>`;
}
