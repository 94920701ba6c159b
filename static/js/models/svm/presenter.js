/** The soft-margin SVM's own words. */

import { html } from "../../../vendor/lit-html.js";
import { tidy } from "../../domain/classifiers/classifier.js";
import { _, ngettext, rich } from "../../domain/i18n.js";
import { bracketed, formatInFull, formatVector } from "../../domain/numbers/format.js";
import { keptWeights, shrinkText } from "../descent/penalty.js";
import { descent } from "../descent/presenter.js";
import { isLong } from "../perceptron/opening.js";
import { updateText } from "../perceptron/presenter.js";
import {
  biasRule,
  formatFor,
  inColour,
  inputSymbol,
  nowrap,
  rateSymbol,
} from "../shared/phrases.js";
import { listed, rateText, result } from "../shared/step-phrases.js";
import { pointLoss, type } from "./model.js";

/** @import { DescentLine } from "../descent/model.js" */
/** @import { Update } from "../../state/run/update.js" */

export const MARGIN = `d·${_("score")}`;

/** @type {(line: Classifier, point: Point) => number} */
export const marginOf = (line, { x, y }) => (2 * y - 1) * line.estimate(x);

/** Where an update was made, its coefficient decides. @type {(line: DescentLine, point: Point, isShort?: boolean) => unknown} */
function marginText(line, point, isShort = marginOf(line, point) < 1) {
  const [format, margin] = [formatFor(line), marginOf(line, point)];
  // A score that falls short only by rounding must not read as 1.
  const shown = isShort && format(margin) === "1" ? formatInFull(margin) : format(margin);
  const verdict = !isShort
    ? _("That is 1 or more, so it does not pull on the line.")
    : line.isWrong(point)
      ? _("That is below 1, and the point is a mistake.")
      : _("That is below 1: the point is right, but inside the margin.");
  return html`<p>${MARGIN} <span class="keep-together">= ${point.y ? "1" : "(−1)"}·${bracketed(format(line.score(point.x)))}</span>
    ${result(shown, formatInFull(margin))}</p><p>${verdict}</p>`;
}

/** @type {(scene: Scene, update: Update<DescentLine>, point: Point) => unknown} */
function moveText(scene, update, { x, y }) {
  const { before, coefficients } = update;
  if (!coefficients[0])
    return before.settings.penalty
      ? [shrinkText(update), updateText(scene, update, "", "")]
      : _("Nothing to correct, so the weights stay.");
  const inputs = isLong(before)
    ? inputSymbol(before.settings)
    : formatVector(before.exactInputs(x), formatFor(before));
  const step = `${y ? "+" : "−"} ${rateText(update)}`;
  return [
    shrinkText(update),
    updateText(scene, update, html`${step}·${inColour(y, inputs)}`, step),
  ];
}

const general = descent({
  title: _("Soft-margin SVM"),
  type,
  pointLoss,
  symbol: "d",
  working: [
    [MARGIN, (line, point) => tidy(marginOf(line, point), 1)],
    [_("Hinge"), (line, point) => tidy(pointLoss(marginOf(line, point), 1), 1)],
  ],
  defineError: () =>
    rich(
      "With d as +1 for blue and −1 for red, {margin} should be 1 or more. The hinge loss is {loss}.",
      {
        margin: nowrap(MARGIN),
        loss: nowrap(`max(0, 1 − ${MARGIN})`),
      },
    ),
  workOutError: (line, point) => marginText(line, point),
});

/** @type {typeof general} */
export const svm = {
  ...general,
  stages: general.stages.with(2, _("Margin")),
  explainPoint(scene, line, index, update, labels, diverged) {
    const [point, texts] = [
      scene.points[index],
      general.explainPoint(scene, line, index, null, labels, diverged),
    ];
    if (!update) return texts;
    const isShort = update.coefficients[0] !== 0;
    return [texts[0], texts[1], marginText(line, point, isShort), moveText(scene, update, point)];
  },
  explainBatch(scene, update) {
    const texts = general.explainBatch(scene, update);
    const short = update.causes.filter((_index, i) => update.coefficients[i]);
    const values = { margin: MARGIN, list: listed(short, (index) => String(index + 1)) };
    const pulling = short.length
      ? ngettext(
          "{n} point has {margin} below 1, and pulls: {list}",
          "{n} points have {margin} below 1, and pull: {list}",
          short.length,
          values,
        )
      : _("No point has {margin} below 1.", values);
    const [, gradient] = /** @type {unknown[]} */ (texts[2]);
    return texts.with(2, [html`<p>${pulling}</p>`, gradient]);
  },
  explainRule(scene, line, labels) {
    const { settings } = line;
    const [kept, margin] = [keptWeights(settings), MARGIN];
    const rule = html`<p>${_("If {margin} is below 1:", { margin })}</p>
      <p>w ← ${kept} + ${rateSymbol(settings)}·d·${inputSymbol(settings)}</p>
      ${biasRule(line, line.decimals.bias, "d")}
      ${settings.penalty ? html`<p>${rich("Otherwise only {rule}.", { rule: nowrap(`w ← ${kept}`) })}</p>` : ""}`;
    return general.explainRule(scene, line, labels).with(3, rule);
  },
  hasMargins: true,
};
