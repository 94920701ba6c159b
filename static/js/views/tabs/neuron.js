/** The Neuron tab: inputs, weights, the sum and the step function, with live values. */

import { html, svg } from "../../../vendor/lit-html.js";
import { _ } from "../../i18n.js";
import { sign } from "../../numbers/decimal.js";
import { formatNumber } from "../../numbers/format.js";
import { exactly, predict, score } from "../../run/line.js";
import { moment, scene, timeline } from "../../run/player.js";
import { extent, picked, shownUpdate } from "../plot/picture.js";
import { hovered, labels, mark, probe } from "../selection.js";
import { labelText } from "../step-text.js";
import { AXES, PARAMETERS } from "../symbols.js";

const ROWS = [38, 106, 174];
const [INPUT, SUM, STEP, OUTPUT] = [34, 176, 244, 306];
const MIDDLE = ROWS[1];

/** @type {(value: import("../../numbers/format.js").Numeric) => string} */
const brief = (value) => formatNumber(value, 6, 3);

/** @returns {{x: number[], index: number | null, caption: string}} What goes into the neuron. */
function input() {
  const { points } = scene.value;
  const pointed = points[hovered.value ?? -1] ? hovered.value : null;
  if (pointed === null && probe.value) {
    return { x: probe.value, index: null, caption: _("The spot under the pointer") };
  }
  const index = pointed ?? picked.value[0] ?? timeline.value.indices[0];
  if (index === undefined) return { x: [0, 0], index: null, caption: _("The origin") };
  const n = index + 1;
  const update = shownUpdate.value;
  const was = update && brief(score(update.before, points[index].x, scene.value.settings));
  const caption = was
    ? _("Point {n} scored {was} before this update. Now:", { n, was })
    : _("Point {n}", { n });
  return { x: points[index].x, index, caption };
}

/** @type {(side: number) => string} */
const tone = (side) => ["red", "none", "blue"][side + 1];

export function neuron() {
  const { x, index, caption } = input();
  const [line, { settings }] = [shownUpdate.value?.line ?? moment.value.line, scene.value];
  const { weights, bias } = exactly(line);
  const largest = Math.max(...extent.value.flat().map(Math.abs)) || 1;
  const [total, prediction] = [score(line, x, settings), predict(line, x, settings)];
  const inputs = [...weights, bias].map((weight, i) => {
    const width = 1 + (7 * Math.abs([...line.weights, line.bias][i])) / largest;
    return svg`
      <path class="edge ${tone(sign(weight))}" data-testid="edge" stroke-width=${width}
        d="M${INPUT + 30} ${ROWS[i]}H${INPUT + 84}L${SUM} ${MIDDLE}" />
      <text class="start" x=${INPUT + 38} y=${ROWS[i] + (i === 2 ? 18 : -16)}>${PARAMETERS[i]} = ${brief(weight)}</text>
      <rect x=${INPUT - 32} y=${ROWS[i] - 15} width="64" height="30" rx="15" />
      <text class="value" x=${INPUT} y=${ROWS[i]}>${brief(x[i] ?? 1)}</text>
      <text class="name" x=${INPUT} y=${ROWS[i] - 26}>${AXES[i] ?? ""}</text>`;
  });
  const output = prediction ? labelText(Number(prediction > 0), labels.value) : "–";
  return html`
    <p class="caption">${caption}</p>
    <svg class="neuron" data-testid="neuron" viewBox="0 0 330 204" role="group" aria-label=${_("The neuron")}
      @pointerenter=${mark(index)} @pointerleave=${mark(null)}>
      ${inputs}
      <path class="edge none" stroke-width="1.5" d="M${SUM} ${MIDDLE}H${OUTPUT}" />
      <circle cx=${SUM} cy=${MIDDLE} r="22" />
      <text class="sum" x=${SUM} y=${MIDDLE}>Σ</text>
      <text class="value" data-testid="neuron-score" x=${SUM + 14} y=${MIDDLE + 38}>${brief(total)}</text>
      <text class="name" x=${SUM + 14} y=${MIDDLE + 54}>${_("score")}</text>
      <rect x=${STEP - 22} y=${MIDDLE - 20} width="44" height="40" rx="8" />
      <path class="threshold" d="M${STEP - 15} ${MIDDLE + 9}h15v-18h15" />
      <circle class="dot ${tone(prediction)}" cx=${STEP + 9 * sign(total)} cy=${MIDDLE - 9 * prediction} r="3.5" />
      <text class="name" x=${STEP} y=${MIDDLE - 32}>${_("step")}</text>
      <circle class="dot ${tone(prediction)}" cx=${OUTPUT} cy=${MIDDLE} r="19" />
      <text class="output" data-testid="neuron-output" x=${OUTPUT} y=${MIDDLE}>${output}</text>
      <text class="name" x=${OUTPUT} y=${MIDDLE - 32}>${_("output")}</text>
      <text class="name" x=${OUTPUT} y=${MIDDLE + 32}>${[_("red"), _("tie"), _("blue")][prediction + 1]}</text>
    </svg>
    <p class="muted">${_("A thicker edge is a larger weight. Blue is positive, and red negative.")}</p>`;
}
