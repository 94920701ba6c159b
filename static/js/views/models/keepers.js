/** How the page presents the pocket and averaged perceptrons: as the perceptron, and a kept line. */
import { html } from "../../../vendor/lit-html.js";
import { _, ngettext } from "../../i18n.js";
import { formatNumber, formatOpening } from "../../numbers/format.js";
import { tallyOf } from "../../run/tally.js";
import { parameterNames } from "../symbols.js";
import { perceptron } from "./line.js";

/** @typedef {import("../../models/line.js").Line} Line */

/** @type {(line: Line) => unknown} */
function weightsText(line) {
  const { weights, bias } = line.decimals;
  return html`<span class="keep">w = <b>${formatOpening(weights)}</b>,</span>
    <span class="keep">b = <b>${formatNumber(bias)}</b></span>`;
}

/** @type {import("./looks.js").Look<Line & {kept: Line}>["record"]} */
function record(model, point) {
  const { kept } = model;
  const values = [...kept.weights, kept.bias];
  return [
    ...perceptron.record(model, point),
    ...parameterNames(kept.settings).map((name, i) => [
      _("kept {name}", { name }),
      String(values[i]),
    ]),
  ];
}

/** @type {import("./looks.js").Look<import("../../models/pocket.js").Pocket>} */
export const pocket = {
  ...perceptron,
  title: _("Pocket perceptron"),
  stages: [...perceptron.stages, _("Keep")],
  keptName: _("pocket"),
  record,
  explainKept({ points }, model, before) {
    const [wrong, best] = [model, (before ?? model).kept].map(
      (line) => tallyOf(points, line).training.wrong,
    );
    const verdict =
      wrong < best
        ? _("Now {wrong} wrong, against {best} in the pocket: these weights go in.", {
            wrong,
            best,
          })
        : _("Now {wrong} wrong, against {best} in the pocket: the pocket stays.", { wrong, best });
    return html`${before ? verdict : _("The pocket holds the best weights so far, with {best} wrong.", { best })}
      <p class=${model.weights.length > 3 ? "" : "small-screen"}>${weightsText(model.kept)}</p>`;
  },
};

/** @type {import("./looks.js").Look<import("../../models/averaged.js").Averaged>} */
export const averaged = {
  ...perceptron,
  title: _("Averaged perceptron"),
  stages: pocket.stages,
  keptName: _("mean"),
  record,
  explainKept(_scene, { sum, kept }) {
    if (!sum.visited) return _("Keep the mean of the weights as they stand after each point.");
    return html`${ngettext("The mean over {n} visit:", "The mean over {n} visits:", sum.visited)} ${weightsText(kept)}`;
  },
};
