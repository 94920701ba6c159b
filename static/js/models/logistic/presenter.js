/** The logistic neuron's own words. */

import { html } from "../../../vendor/lit-html.js";
import { _, rich } from "../../domain/i18n.js";
import { formatInFull } from "../../domain/numbers/format.js";
import { descent } from "../descent/presenter.js";
import { formatFor, nowrap, result } from "../shared/phrases.js";
import { pointLoss, sigmoid, type } from "./model.js";

export const logistic = {
  ...descent({
    title: _("Logistic neuron"),
    type,
    pointLoss,
    defineError() {
      const score = _("score");
      const p = html`${nowrap(`p = σ(${score})`)} ${nowrap(`= 1 / (1 + exp(−${score}))`)}`;
      return rich(
        "The chance of blue is {p}. The error e is the target less p. The target is 1 for blue and 0 for red, and the loss is {blue} for blue and {red} for red.",
        { p, blue: nowrap("−ln p"), red: nowrap("−ln(1 − p)") },
      );
    },
    workOutError(line, { x, y }, labels) {
      const [format, score, d] = [formatFor(line), line.estimate(x), 2 * y - 1];
      const [chance, error] = [format(sigmoid(score)), d * sigmoid(-d * score)];
      return html`<p>${y || labels === "binary" ? "" : _("Red’s target is 0.")} ${nowrap(`p = σ(${_("score")}) = ${chance},`)} ${nowrap(`e = ${y} − p`)} ${result(format(error), formatInFull(error))}</p>`;
    },
  }),
  /** @type {(line: Classifier, x: number[]) => number} */
  chanceOfBlue: (line, x) => sigmoid(line.estimate(x)),
  shadesByProbability: true,
};
