/** A sentence with each word's weight under it. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { _, rich } from "../../domain/i18n.js";
import { add, decimal, negate } from "../../domain/numbers/decimal.js";
import { bracketed, formatBriefly, formatInFull } from "../../domain/numbers/format.js";
import { COLOURS } from "../../domain/scene/classes.js";
import { biasSign, plusBias, shownBias } from "../../domain/scene/notation.js";
import { piecesOf } from "../../domain/scene/sentences.js";
import { applies, ruleOf } from "../../domain/scene/settings.js";
import { seesColumns } from "../../domain/scene/setup.js";
import { classNames } from "../../domain/scene/symbols.js";
import { formatFor } from "./phrases.js";
import { result } from "./step-phrases.js";

/** A longer sentence is cut short on the card. */
const MOST_PIECES = 24;

/** The line whose weights are those of the words: with more classes, the winner's. @type {(model: Classifier, x: number[]) => {line?: Classifier["line"], y?: number}} */
function weighing(model, x) {
  if (!seesColumns(model.settings)) return {};
  if (!model.classLines) return { line: model.line };
  const y = model.classOf(x);
  return { line: model.classLines[y], y };
}

/** Where the model has no weight for each word, only the sentence. @type {(scene: Scene, model: Classifier, sentence: string, x: number[]) => unknown} */
export function weighedSentence(scene, model, sentence, x) {
  const { line, y } = weighing(model, x);
  if (!line) return html`<p class="sentence"><bdi>“${sentence}”</bdi></p>`;
  const [pieces, { weights }] = [piecesOf(sentence, scene.names?.columns ?? [], x), line.decimals];
  const words = pieces.slice(0, MOST_PIECES).map(({ text, column }) => {
    if (column === undefined) return html`<bdi class="muted">${text}</bdi>`;
    const side = Math.sign(line.weights[column]);
    const colour = y === undefined ? ["red", "", "blue"][side + 1] : side > 0 ? COLOURS[y] : "";
    return html`<span class="word ${colour}" title=${formatInFull(weights[column])}><bdi>${text}</bdi> <b>${formatBriefly(weights[column])}</b></span>`;
  });
  const name = html`<bdi class=${COLOURS[y ?? 0]}>${classNames(scene)[y ?? 0]}</bdi>`;
  const whose =
    y === undefined
      ? nothing
      : html`<p class="muted">${rich("The weights of {name}:", { name })}</p>`;
  return html`${whose}<p class="sentence" data-testid="sentence">${words}${pieces.length > MOST_PIECES ? "…" : ""}</p>`;
}

/** The card's stages, with the sentence in the score's. @type {(stages: unknown[], scene: Scene, model: Classifier, point: Point) => unknown[]} */
export function withSentence(stages, scene, model, { sentence, x }) {
  if (!sentence) return stages;
  const { line, settings } = model;
  const isPlainSum =
    line && seesColumns(settings) && applies(settings, "weights") && !ruleOf(settings).loss;
  const sum = () => {
    const [format, score] = [formatFor(model), model.score(x)];
    const bias = line?.decimals.bias ?? decimal(0);
    const numbers = `${format(add(score, negate(bias)))} ${biasSign()} ${bracketed(format(shownBias(bias)))}`;
    return html`${_("words")} ${plusBias()} = ${numbers} ${result(format(score), formatInFull(score))}`;
  };
  // A network's first stage has both the point and its sum.
  const at = applies(settings, "layers") ? 0 : 1;
  return stages.with(at, [
    weighedSentence(scene, model, sentence, x),
    isPlainSum ? sum() : stages[at],
  ]);
}
