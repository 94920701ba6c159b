/** How the page presents the pocket and averaged perceptrons: as the perceptron, and a kept line. */
import { html } from "../../../vendor/lit-html.js";
import { _, ngettext } from "../../i18n.js";
import { formatNumber, formatVector } from "../../numbers/format.js";
import { tallyOf } from "../../run/tally.js";
import { perceptron } from "./line.js";

/** @type {import("./looks.js").Look<import("../../models/pocket.js").Pocket>} */
export const pocket = {
  ...perceptron,
  title: _("Pocket perceptron"),
  stages: [...perceptron.stages, _("Keep")],
  keptName: _("pocket"),
  explainKept({ points }, model, before) {
    const [wrong, best] = [model, (before ?? model).kept].map(
      (line) => tallyOf(points, line).training.wrong,
    );
    if (!before) return _("The pocket holds the best weights so far, with {best} wrong.", { best });
    return wrong < best
      ? _("Now {wrong} wrong, against {best} in the pocket: these weights go in.", { wrong, best })
      : _("Now {wrong} wrong, against {best} in the pocket: the pocket stays.", { wrong, best });
  },
};

/** @type {import("./looks.js").Look<import("../../models/averaged.js").Averaged>} */
export const averaged = {
  ...perceptron,
  title: _("Averaged perceptron"),
  stages: pocket.stages,
  keptName: _("mean"),
  explainKept(_scene, { sum, kept }) {
    if (!sum.visited) return _("Keep the mean of the weights as they stand after each point.");
    const { weights, bias } = kept.decimals;
    return html`${ngettext("The mean over {n} visit:", "The mean over {n} visits:", sum.visited)}
      <span class="keep">w = <b>${formatVector(weights)}</b>,</span>
      <span class="keep">b = <b>${formatNumber(bias)}</b></span>`;
  },
};
