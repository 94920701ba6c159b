/** The perceptron's presenter, extended for a model that keeps a second line beside it. */

import { html } from "../../../vendor/lit-html.js";
import { _ } from "../../domain/i18n.js";
import { formatNumber, formatOpening } from "../../domain/numbers/format.js";
import { biasName, inNotation, shownBias } from "../../domain/scene/notation.js";
import { parameterNames } from "../../domain/scene/symbols.js";
import { perceptron } from "./presenter.js";

/** @import { LinearModel } from "../../domain/classifiers/classifier.js" */

/** @type {(line: LinearModel) => unknown} */
export function weightsText(line) {
  const { weights, bias } = line.decimals;
  return html`<span class="keep-together">w = <b>${formatOpening(weights)}</b>,</span>
    <span class="keep-together">${biasName()} = <b>${formatNumber(shownBias(bias))}</b></span>`;
}

/** @type {import("../shared/presenter.js").Presenter<LinearModel & {kept: LinearModel}>["record"]} */
function record(model, point) {
  const { kept } = model;
  const values = inNotation([...kept.weights, kept.bias]);
  return [
    ...perceptron.record(model, point),
    ...parameterNames(kept.settings).map((name, i) => [
      _("kept {name}", { name }),
      String(values[i]),
    ]),
  ];
}

export const withKeptLine = { ...perceptron, stages: [...perceptron.stages, _("Keep")], record };
