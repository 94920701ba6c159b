/** The likely cause of a wrong answer to "what are the weights after this step?". */

import { _ } from "../../../domain/i18n.js";
import { formatNumber } from "../../../domain/numbers/format.js";
import { biasName, isThreshold } from "../../../domain/scene/notation.js";
import { ruleOf } from "../../../domain/scene/settings.js";
import { numbered } from "../../../domain/scene/symbols.js";

/**
 * @typedef {object} Question
 * @property {number[]} before The weights, and then the bias.
 * @property {number[]} after The right answer.
 * @property {number | null} score Null for a batch.
 * @property {boolean} isBlue
 * @property {Settings & {learning_rate: number}} settings
 * @property {number} [slack] How far off a rounded answer may be.
 *
 * @typedef {{name: string, advice: string}} Cause
 */

/** @type {(name: string, advice: string) => Cause} */
export const cause = (name, advice) => ({ name, advice });

/** Where the student and the rule disagree on whether anything changes. @type {(question: Question, isMistake: boolean) => Cause} */
function misjudged({ score, settings }, isMistake) {
  const { tie, dead_zone } = settings;
  if (settings.model === "svm")
    return isMistake
      ? cause(
          _("Step left out."),
          _("A point short of its margin moves the weights, and so does a penalty."),
        )
      : cause(_("Nothing changes here."), _("A point on or beyond its margin moves nothing."));
  if (ruleOf(settings).trigger === "on_every_point" && !isMistake)
    return cause(_("Nothing changes here."), _("This step’s change works out as 0."));
  if (ruleOf(settings).trigger === "on_every_point")
    return cause(
      _("Step left out."),
      _("This rule moves the weights at every point, right or wrong."),
    );
  if (score === null) {
    return isMistake
      ? cause(_("Mistake missed."), _("Some point is wrong, so the weights must change."))
      : cause(_("No mistake here."), _("Nothing changes in this epoch."));
  }
  const values = {
    score: formatNumber(score),
    edge: formatNumber(dead_zone),
    colour: score > 0 ? _("blue") : _("red"),
  };
  if (dead_zone && Math.abs(score) <= dead_zone)
    return cause(
      _("Dead zone missed."),
      _("The score is {score}. Within ±{edge} it is undecided, which is a mistake.", values),
    );
  if (score === 0) {
    const ties = {
      positive: _("The score is exactly 0, which here predicts blue."),
      negative: _("The score is exactly 0, which here predicts red."),
      mistake: _("The score is exactly 0, which here is always a mistake."),
    };
    return cause(_("Tie misread."), ties[tie]);
  }
  return isMistake
    ? cause(
        _("Mistake missed."),
        _("The score is {score}, which predicts {colour}, so the weights must change.", values),
      )
    : cause(
        _("No mistake here."),
        _("The score is {score}, which predicts {colour}, so nothing changes.", values),
      );
}

/** @param {Question} question */
function signAdvice({ score, isBlue, settings }) {
  if (ruleOf(settings).loss || score === null) return _("The change goes the other way.");
  return isBlue
    ? _("This point is blue, so its change is added.")
    : _("This point is red, so its change is subtracted.");
}

/** Null for the right answer. @type {(question: Question, answer: number[]) => Cause | null} */
export function diagnose(question, answer) {
  const { before, after, settings, slack = 0 } = question;
  /** @type {(a: number, b: number) => boolean} */
  const isNear = (a, b) => Math.abs(a - b) <= Math.max(slack, 1e-12 * Math.max(1, Math.abs(b)));
  /** Whether the answer makes the right change so many times over. @type {(forWeights: number, forBias: number) => boolean} */
  const moves = (forWeights, forBias) =>
    before.every((was, i) =>
      isNear(answer[i], was + (after[i] - was) * (i < before.length - 1 ? forWeights : forBias)),
    );
  if (moves(1, 1)) return null;
  const isMistake = before.some((was, i) => was !== after[i]);
  if (!isMistake || moves(0, 0)) return misjudged(question, isMistake);
  const [name, rate] = [biasName(), settings.learning_rate];
  if (moves(1, -1) && isThreshold())
    return cause(
      _("Sign flipped."),
      _("θ is the weight of an input of −1, so it moves the other way."),
    );
  if (moves(-1, -1) || moves(-1, 1) || moves(1, -1))
    return cause(_("Sign flipped."), signAdvice(question));
  if (moves(1, 0))
    return cause(
      _("Bias forgotten."),
      _("The weights are right, but {name} changes too.", { name }),
    );
  const whole = 1 / rate;
  if (moves(whole, whole) || moves(whole, 1) || moves(1, whole) || moves(whole, 0))
    return cause(
      _("Rate left out."),
      _("Multiply every change by η = {rate}.", { rate: formatNumber(rate) }),
    );
  if (moves(2, 2)) return cause(_("Twice too far."), _("This rule has no factor of 2 here."));
  if (moves(0.5, 0.5)) return cause(_("Half as far."), _("The output’s error is +2 or −2 here."));
  const place = answer.findIndex((value, i) => !isNear(value, after[i]));
  if (place === before.length - 1 && !settings.learn_bias)
    return cause(_("Frozen bias moved."), _("Here {name} never changes.", { name }));
  const wrong = place < before.length - 1 ? numbered("w", place + 1) : name;
  return cause(_("Slip in the arithmetic."), _("Check {name} again.", { name: wrong }));
}
