/** What a trace says differently with three classes or more: its rule, its tables and its slips. */

import { html, nothing } from "../../../../../vendor/lit-html.js";
import { _, sentences } from "../../../../domain/i18n.js";
import { formatInFull } from "../../../../domain/numbers/format.js";
import { biasName, biasSign, isThreshold } from "../../../../domain/scene/notation.js";
import { rowsOf } from "../../../../domain/scene/scene.js";
import { isMira, settles, sizesSteps } from "../../../../domain/scene/settings.js";
import { classNames, parameterNames } from "../../../../domain/scene/symbols.js";
import { keptWeights } from "../../../../models/descent/penalty.js";
import { inputSymbol, rateSymbol } from "../../../../models/shared/phrases.js";
import { formulaOf } from "../../../../models/step-size/presenter.js";
import { cause } from "../../answers/diagnosis.js";
import {
  classesText,
  classScoreText,
  classTable,
  classTieOf,
  fieldsByClass,
  HIGHEST_WINS,
  matrixOf,
  predictionsOf,
  startTable,
  tieText,
} from "../classes.js";
import { written } from "../statement.js";

/** @import { Form, Kind, Problem } from "../part.js" */

/** @param {Setup} setup */
const conventionOf = (setup) => (settles(setup) ? "softmax" : setup.multiclass);

/** Which classes move. @param {Problem} problem */
const ruleText = ({ setup }) =>
  ({
    argmax: _(
      "After a wrong prediction, the point’s own class gains and the predicted class loses. No other class changes.",
    ),
    rivals: _(
      "A point is wrong if any other class scores at least as much as its own. Then its own class gains once, and every such rival loses.",
    ),
    one_vs_rest: _(
      "Each class says “yes” or “no” to a point by the sign of its own score. Whatever is predicted, the point is wrong if any class answers wrongly. Each such class changes: the point’s own class gains, and any other loses.",
    ),
    softmax: _(
      "Every class moves at every point. Its p is exp(score) divided by the sum of exp(score) over all the classes. Its y is 1 for the point’s own class, and otherwise 0.",
    ),
  })[conventionOf(setup)];

/** What the rule makes of scores that leave a doubt. @param {Problem} problem */
function edgeText({ setup }) {
  const convention = conventionOf(setup);
  if (convention === "argmax" && classTieOf(setup) === "mistake")
    return _("Undecided counts as wrong, and the first rival with the highest score loses.");
  if (convention !== "one_vs_rest") return "";
  if (setup.dead_zone)
    return _(
      "A score above {edge} says “yes”, and one below −{edge} says “no”. Any other is always wrong.",
      { edge: formatInFull(setup.dead_zone) },
    );
  return {
    positive: _("A score of 0 or more says “yes”."),
    negative: _("Only a score above 0 says “yes”."),
    mistake: _("A score above 0 says “yes”, and one below 0 says “no”. 0 is always wrong."),
  }[setup.tie];
}

/** @param {Problem} problem */
function formulas({ setup }) {
  const isByError = conventionOf(setup) === "one_vs_rest" && setup.correction === "error";
  const size = rateSymbol(setup) + (settles(setup) ? "·(y − p)" : isByError ? "·e" : "");
  /** @param {string} sign */
  const move = (sign) => {
    const onBias = sign === biasSign() ? "+" : "−";
    const bias = setup.learn_bias ? `, ${biasName()} ← ${biasName()} ${onBias} ${size}` : "";
    return `w ← ${keptWeights(setup)} ${sign} ${size}·${inputSymbol(setup)}${bias}`;
  };
  return [
    ...(settles(setup)
      ? [move("+")]
      : [_("To gain: {rule}", { rule: move("+") }), _("To lose: {rule}", { rule: move("−") })]),
    sizesSteps(setup) && formulaOf(setup),
    isMira(setup) && conventionOf(setup) === "rivals" && _("The rival in τ is the highest one."),
    isMira(setup) &&
      conventionOf(setup) === "one_vs_rest" &&
      _("Each class has its own τ, with + if it gains and − if it loses."),
    isByError && _("e is 2, or 1 for a score that says neither “yes” nor “no”."),
    !setup.learn_bias && frozenText(),
  ].filter(Boolean);
}

const frozenText = () => _("Here {name} never changes.", { name: biasName() });

/** @type {(problem: Problem, title: string, rate: string) => unknown} */
export function classRule(problem, title, rate) {
  const isZero = !problem.start.some(Boolean);
  const start = isZero
    ? _("Start with every weight and {bias} at 0, and learning rate {rate}.", {
        bias: biasName(),
        rate,
      })
    : _("Start from these weights, with learning rate {rate}.", { rate });
  return html`<p><b>${title}</b> · ${start}</p>
    ${isZero ? html`<p>${classesText(problem)}</p>` : startTable(problem)}
    <p>${sentences([classScoreText(problem), HIGHEST_WINS, tieText(problem)])}</p>
    <p>${sentences([ruleText(problem), edgeText(problem)])}</p>
    <div class="formulas">${formulas(problem).map((text) => html`<p>${text}</p>`)}</div>`;
}

/** The fields after `first`, which may ask for the point. @type {(problem: Problem, first: Form["fields"]) => Pick<Form, "fields" | "layout" | "keepsLine">} */
export function classForm(problem, first) {
  const [names, count] = [parameterNames(problem.setup), problem.setup.class_count];
  return {
    fields: [
      ...first,
      ...fieldsByClass(problem, [_("Score")]),
      { name: _("Prediction"), options: predictionsOf(problem) },
      ...fieldsByClass(problem, names),
    ],
    keepsLine: true,
    layout(bare, labelled) {
      const own = bare.slice(first.length);
      const rows = rowsOf(own.slice(count + 1), count).map((row, y) => [own[y], ...row]);
      return html`${labelled.slice(0, first.length)}
        <div class="scrolls">${classTable(problem, [_("Score"), ...names], rows)}</div>
        ${labelled[first.length + count]}`;
    },
  };
}

/** A table for each step, in which the weights that changed are bold. @type {(problem: Problem, answers: number[][], given: (step: number) => string) => unknown} */
export function classSteps(problem, answers, given) {
  const { questions, setup, start } = problem;
  const [count, predictions] = [setup.class_count, new Map(predictionsOf(problem))];
  const tables = questions.map((_question, step) => {
    const answer = answers[step] ?? [];
    const heading = html`<b>${_("Step {n}", { n: step + 1 })}</b>`;
    if (answer.length === 1 && answers[step - 1]?.length === 1) return nothing;
    const isNone = answer.length === 1;
    const working = answer.slice(0, -start.length);
    const [scores, point] = [working.slice(-count - 1, -1), working.at(-count - 2)];
    const before = matrixOf(problem, answers[step - 1]?.slice(-start.length) ?? start);
    const rows = scores.length
      ? matrixOf(problem, answer.slice(-start.length)).map((row, y) => [
          written(problem, scores[y]),
          ...row.map((value, i) =>
            value === before[y][i]
              ? html`<span class="unchanged">${written(problem, value)}</span>`
              : html`<b>${written(problem, value)}</b>`,
          ),
        ])
      : classNames(problem.scene).map(() => []);
    /** @type {(label: string, value: unknown) => unknown} */
    const blank = (label, value) =>
      html`<span>${label} <span class="answered">${value}</span></span>`;
    const caption = html`<span class="step-heading">${heading}
      ${given(step) ? html`<span>${given(step)}</span>` : blank(_("Point"), isNone ? _("none") : point)}
      ${blank(_("Prediction"), predictions.get(Number(working.at(-1))))}</span>`;
    const headings = [_("Score"), ...parameterNames(setup)];
    return html`<div class="scrolls ${answer.length ? "" : "to-come"}" tabindex="0">${classTable(problem, headings, rows, { caption, cells: "answered" })}</div>`;
  });
  return html`<div class="steps" data-testid="sheet" .style=${`--columns: ${start.length / count}`}>${tables}</div>`;
}

/** The words for a fault that the service has named. @type {Kind["cause"]} */
export function classCause(problem, answers, step) {
  const { setup, marks, start } = problem;
  const [rule, convention] = [ruleText(problem), conventionOf(setup)];
  const [name, rate] = [biasName(), formatInFull(setup.learning_rate)];
  const ties = sentences([tieText(problem), convention === "rivals" ? rule : edgeText(problem)]);
  /** @type {Record<string, [string, string]>} */
  const causes = {
    point: [
      _("Wrong point."),
      _("Score each point in turn, from where the last step ended. Mind the ties."),
    ],
    class: [_("Prediction misread."), HIGHEST_WINS],
    tie: [_("Tie misread."), ties],
    missed: [settles(setup) ? _("Step left out.") : _("Mistake missed."), rule],
    needless: [_("No mistake here."), _("The weights change only at a point that is wrong.")],
    all_others: [_("Every other class demoted."), rule],
    all_rivals: [_("Every rival demoted."), rule],
    top_rival: [_("Only the top rival demoted."), rule],
    wrong_rival: [_("Wrong class demoted."), rule],
    not_demoted: [_("No class demoted."), rule],
    not_promoted: [_("Own class not promoted."), rule],
    swapped: [_("Promotion and demotion swapped."), rule],
    one_vs_rest: [_("One-vs-rest rule used."), rule],
    argmax: [_("Highest-score rule used."), rule],
    rate: [_("Rate left out."), _("Multiply every change by η = {rate}.", { rate })],
    doubled: [_("Twice too far."), _("This rule has no factor of 2 here.")],
    halved: [_("Half as far."), _("Check the size of each change.")],
    bias: [_("Bias forgotten."), _("The weights are right, but {name} changes too.", { name })],
    bias_sign: [
      _("Sign flipped."),
      isThreshold()
        ? _("θ is the weight of an input of −1, so it moves the other way.")
        : _("The weights are right, but {name} moves the other way.", { name }),
    ],
    frozen: [_("Frozen bias moved."), frozenText()],
  };
  const { fault, carried } = marks[step];
  if (Object.hasOwn(causes, String(fault))) return cause(...causes[String(fault)]);
  const [given, right] = [answers[step].slice(-start.length), carried.after].map((line) =>
    matrixOf(problem, line).flat(),
  );
  const off = given.map((value, i) => Math.abs(value - right[i]));
  const worst = fieldsByClass(problem, parameterNames(setup))[off.indexOf(Math.max(...off))];
  return cause(_("Slip in the arithmetic."), _("Check {name} again.", { name: worst.name }));
}
