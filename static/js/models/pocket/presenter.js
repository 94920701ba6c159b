/** How the page presents the pocket perceptron. */

import { html } from "../../../vendor/lit-html.js";
import { countErrors } from "../../domain/classifiers/error-counts.js";
import { _ } from "../../domain/i18n.js";
import { weightsText, withKeptLine } from "../perceptron/kept.js";
import { type } from "./model.js";

/** @type {import("../shared/presenter.js").Presenter<import("./model.js").PocketPerceptron>} */
export const pocket = {
  ...withKeptLine,
  type,
  title: _("Pocket perceptron"),
  keptName: _("pocket"),
  explainKept({ points }, model, before) {
    const [wrong, best] = [model, (before ?? model).kept].map(
      (line) => countErrors(points, line).training.wrong,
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
