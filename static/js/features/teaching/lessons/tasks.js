/** The ways in which a card takes an answer. A card with a `check` needs none. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { _, sentences } from "../../../domain/i18n.js";
import { formatNumber, formatVector } from "../../../domain/numbers/format.js";
import { classNames, parameterNames } from "../../../domain/scene/symbols.js";
import {
  revisions,
  scene,
  seek,
  stepForward,
  stepSize,
  timeline,
} from "../../../state/run/player.js";
import { setter } from "../../../ui/fields.js";
import { element } from "../../../ui/mount.js";
import { answerForm } from "../answers/answer-form.js";
import { diagnose } from "../answers/diagnosis.js";
import { feedback, isDone, showSubject, succeed } from "./lessons.js";

/** @import { Card } from "./lessons.js" */

const say = setter(feedback);

/** @type {(isRight: boolean, given: string) => void} */
const judge = (isRight, given) =>
  isRight ? succeed() : say(_("Not quite: it is not “{given}”. Have another try.", { given }));

/** @type {(card: Card) => unknown} */
const choices = ({ choices, answer }) => html`<div class="choices">
  ${choices.map(
    (text, i) =>
      html`<button class=${isDone.value && i + 1 === answer ? "chosen" : ""} @click=${() => isDone.value || judge(i + 1 === answer, text)}>${text}</button>`,
  )}
</div>`;

/** Asks for the update after the card's own step, and plays it once it has been given. @type {(card: Card) => unknown} */
function prediction(card) {
  revisions.value;
  const step = Number(new URLSearchParams(card.scene).get("step"));
  const next = timeline.value.update(step + 1);
  if (isDone.value || !next) return nothing;
  const [{ points }, { settings }] = [scene.value, next.before];
  const { x, y } = points[next.causes[0]];
  const [before, after] = [next.before.ownWeights, next.after.ownWeights];
  const question = { before, after, score: next.before.estimate(x), isBlue: y === 1, settings };
  /** @param {number[]} answer */
  const answered = (answer) => {
    const cause = diagnose(question, answer);
    if (cause) return say(sentences([cause.name, cause.advice]));
    succeed();
    stepSize.value = "update";
    seek({ step, visit: null });
    stepForward();
    showSubject();
    // The form is gone, and the focus with it.
    element("onward").focus({ preventScroll: true });
  };
  const values = {
    n: next.causes[0] + 1,
    place: formatVector(x),
    colour: classNames(scene.value)[y],
    rate: formatNumber(settings.learning_rate),
  };
  return html`<p data-testid="question">${_("The next mistake is point {n} at {place}, which is {colour}. η = {rate}. Change the weights below to what they become.", values)}</p>
    ${answerForm({ question: String(before), fields: parameterNames(settings), values: before, answered, refused: say })}`;
}

/** @type {(card: Card) => unknown} */
export function taskControls(card) {
  if (card.predict) return prediction(card);
  if (card.choices.length) return choices(card);
  if (card.answer === null) return nothing;
  return answerForm({
    question: card,
    fields: [_("Your answer")],
    answered: ([given]) => judge(given === card.answer, formatNumber(given)),
    refused: say,
  });
}
