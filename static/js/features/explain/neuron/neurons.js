/** The Neurons tab: a neuron for each class on the same inputs, with live values. */

import { html, nothing, svg } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { formatNumber, formatVector } from "../../../domain/numbers/format.js";
import { COLOURS } from "../../../domain/scene/classes.js";
import { biasInput, biasIs, inNotation, inOrder } from "../../../domain/scene/notation.js";
import { featureNames } from "../../../domain/scene/symbols.js";
import { LinearMachine } from "../../../models/classes/linear-machine.js";
import { classTag } from "../../../models/classes/phrases.js";
import { moment } from "../../../state/run/player.js";
import { extent, shownUpdate } from "../../../state/run/tween.js";
import { highlight } from "../../../state/screen/selection.js";
import { pointedClass } from "../../plot/plane/pointed-class.js";
import { input } from "../../tabs/input.js";
import { chancesOf, formatChance, outcome, scoreText } from "../classes/classes.js";

/** With more edges than this, those of the other classes are fainter. */
const FEW_EDGES = 12;

/** @type {(value: Numeric) => string} */
const brief = (value) => formatNumber(value, 6, 3);

/** In a box of side 100 that is stretched to fit. @type {(machine: LinearMachine, chosen: number) => unknown} */
function edges({ classLines, ownWeights }, chosen) {
  const largest = Math.max(...extent.value.flat().map(Math.abs)) || 1;
  const faint = ownWeights.length > FEW_EDGES ? 0.16 : 0.3;
  return classLines.map((line, y) =>
    inNotation(line.ownWeights).map((weight, i, { length }) => {
      const [from, to] = [(100 * (i + 0.5)) / length, (100 * (y + 0.5)) / classLines.length];
      return svg`<path class="${COLOURS[y]} ${weight < 0 ? "negative" : ""}" data-testid="edge" opacity=${y === chosen ? 1 : faint}
        stroke-width=${0.7 + (4 * Math.abs(weight)) / largest} d="M0 ${from}C45 ${from} 55 ${to} 100 ${to}" />`;
    }),
  );
}

export function neurons() {
  const { x, index, caption } = input();
  const machine = shownUpdate.value?.after ?? moment.value.model;
  if (!(machine instanceof LinearMachine)) return nothing;
  const [winner, chances, lines] = [machine.classOf(x), chancesOf(machine, x), machine.classLines];
  const chosen =
    pointedClass.value ?? machine.winners(x).at(machine.classTie === "last" ? -1 : 0) ?? 0;
  const symbols = featureNames(machine.settings);
  const inputs = inOrder(
    [...machine.exactInputs(x), biasInput()].map(
      (value, i) => html`<li><span class="muted">${symbols[i]}</span><b>${brief(value)}</b></li>`,
    ),
  );
  const rows = machine.classScores(x).map(
    (
      score,
      y,
    ) => html`<li class=${y === winner ? "winner" : ""} aria-current=${y === winner} data-points-at=${y}>
      <span class="sum ${COLOURS[y]}" aria-hidden="true">Σ</span>${classTag(y)}${scoreText(score)}
      ${chances ? html`<span class="score">${formatChance(chances[y])}</span>` : nothing}
    </li>`,
  );
  const { weights, bias } = lines[chosen].decimals;
  const count = Math.max(rows.length, 1.2 * inputs.length);
  return html`<p class="caption"><span>${caption}</span></p>
    <div class="neurons ${chances ? "with-chances" : ""} ${count > 5 ? "tall" : ""}" data-testid="neurons" .style=${`--rows: ${count}`} role="group" aria-label=${_("A neuron for each class")}>
      <p class="muted"><span>${_("score")}</span>${chances ? html`<span>${_("probability")}</span>` : nothing}</p>
      <ul class="inputs" @pointerenter=${highlight(index)} @pointerleave=${highlight(null)}>${inputs}</ul>
      <div><svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${edges(machine, chosen)}</svg></div>
      <ul class="outputs">${rows}</ul>
    </div>
    <p data-testid="class-weights">${classTag(chosen)} w = ${formatVector(weights, brief)}, ${biasIs(bias, brief)}</p>
    <p class="muted"><span data-testid="outcome">${outcome(machine, x)}</span>
      ${_("A thicker edge is a larger weight, and a dashed one is negative. Point at a class to see its weights.")}</p>`;
}
