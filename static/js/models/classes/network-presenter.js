/** How the page presents a network with an output for each class. */

import { html } from "../../../vendor/lit-html.js";
import { _, rich } from "../../domain/i18n.js";
import { formatRoughly } from "../../domain/numbers/format.js";
import { plusBias } from "../../domain/scene/notation.js";
import { NOT_MADE } from "../descent/presenter.js";
import { widthsOf } from "../mlp/model.js";
import { batchStages, changeText, hiddenText, lossText, mlp } from "../mlp/presenter.js";
import { DEFERRED_TO_BATCH, inputSymbol, nowrap } from "../shared/phrases.js";
import { softmax } from "./multiclass.js";
import {
  classGrid,
  classTag,
  gridLines,
  howTheWinnerIsFound,
  pickText,
  winnerText,
} from "./phrases.js";
import { statusNote, verdict } from "./status.js";

/** @import { ClassNetwork } from "./network.js" */

const SCORE_DIGITS = 6;

/** What holds for a network of any number of outputs. */
const shared = /** @type {import("../shared/presenter.js").Presenter<any>} */ (mlp);

/** @param {number} y */
const outputName = (y) => rich("the output for {name}", { name: classTag(y) });

/** @type {import("../shared/presenter.js").Presenter<ClassNetwork>} */
export const network = {
  ...shared,
  idea: _("Hidden units let the borders bend."),
  lines: ({ settings }) => [1, 1 + gridLines(settings.class_count, SCORE_DIGITS), 2, 3],
  explainPoint(scene, model, index, update, _labels, diverged) {
    const point = scene.points[index];
    const [_inputs, ...layers] = model.forward(point.x);
    const scores = layers.pop() ?? [];
    const lead = html`${hiddenText(layers)}${_("scores")} ≈`;
    const how = { lead, label: _("Scores"), digits: SCORE_DIGITS, top: model.winners(point.x) };
    const unmade = diverged ? NOT_MADE : DEFERRED_TO_BATCH;
    return [
      pickText(scene, model, index),
      html`${classGrid(scores, (score) => formatRoughly(score, 3), how)}
        <p>${winnerText(model, point)}</p>`,
      lossText(classTag(point.y), softmax(scores)[point.y], model.loss([point])),
      update ? changeText(model, update.after, [point], outputName) : unmade,
    ];
  },
  explainBatch(scene, { before, after }) {
    const points = scene.points.filter(({ test }) => !test);
    const values = { wrong: before.mistakes(points).filter(Boolean).length, all: points.length };
    return batchStages(
      scene,
      _("Each point gets the class that scores highest: {wrong} of {all} are wrong.", values),
      before,
      changeText(before, after, points, outputName),
    );
  },
  explainRule(scene, model, labels) {
    const [pick, , slope, step] = shared.explainRule(scene, model, labels);
    const { activation } = scene.settings;
    const sum = `w·${inputSymbol(scene.settings)} ${plusBias()}`;
    const isWired = activation === "step";
    const hidden = isWired
      ? rich(
          "A hidden unit gives 1 if its {sum} is above 0, and 0 if below. The last layer has a score for each class.",
          { sum: nowrap(sum) },
        )
      : rich(
          "Each hidden unit gives {formula} to the next layer. The last layer has a score for each class.",
          { formula: nowrap(`h = ${activation}(${sum})`) },
        );
    return [
      pick,
      html`<p>${hidden}</p><p>${howTheWinnerIsFound(model)}</p>`,
      isWired
        ? slope
        : _(
            "Softmax turns the scores into chances. With p the true class’s chance, the loss is −ln p.",
          ),
      step,
    ];
  },
  equation: ({ settings }) =>
    _("The {shape} network’s highest score wins.", { shape: widthsOf(settings).join("–") }),
  narrate: () => "",
  tabs: (model) => [
    ...shared.tabs(model),
    ...(model.settings.width === 2 ? /** @type {const} */ (["confusion"]) : []),
  ],
  chanceOfBlue: undefined,
  verdict,
  statusNote,
};
