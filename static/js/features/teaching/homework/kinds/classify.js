/** A part that has the student classify some points with a given line. */

import { html } from "../../../../../vendor/lit-html.js";
import { UserError } from "../../../../domain/errors.js";
import { _, rich } from "../../../../domain/i18n.js";
import { formatInFull, formatVector } from "../../../../domain/numbers/format.js";
import { widthOf } from "../../../../domain/scene/scene.js";
import { hasUndecided } from "../../../../domain/scene/settings.js";
import { cause } from "../../answers/diagnosis.js";
import { figure } from "../figure.js";
import { lineSetting, plainScene, readLine, readNumbers } from "../given-line.js";
import {
  answerTable,
  inputNotes,
  lineText,
  pointText,
  precision,
  scoreText,
  tooFewPlaces,
  written,
  wrongScore,
} from "../statement.js";

/** @import { Problem } from "../part.js" */

const MOST_POINTS = 30;

/** @type {(problem: Problem) => [number, string][]} */
function classesOf({ setup }) {
  /** @type {[number, string][]} */
  const classes = [
    [1, _("blue")],
    [0, _("red")],
  ];
  return hasUndecided(setup) ? [...classes, [-1, _("undecided")]] : classes;
}

/** @param {Problem} problem */
function reading({ setup: { tie, dead_zone } }) {
  const edge = formatInFull(dead_zone);
  if (dead_zone)
    return _("Above {edge} is blue, below −{edge} is red, and the rest is undecided.", { edge });
  const atZero = { positive: _("blue"), negative: _("red"), mistake: _("undecided") }[tie];
  return _("Above 0 is blue, below 0 is red, and 0 is {tie}.", { tie: atZero });
}

/** The test points, or else some that lie between the training points. @param {Scene} scene */
function suggested({ points }) {
  const tests = points.filter(({ test }) => test).map(({ x }) => x);
  const between = points.slice(0, 3).map(({ x }, i) => {
    const other = points[(Math.floor(points.length / 2) + i) % points.length].x;
    return x.map((value, column) => Number(((value + other[column]) / 2).toPrecision(2)));
  });
  const places = (tests.length ? tests.slice(0, 4) : between).map((x) =>
    formatVector(x, formatInFull),
  );
  return [...new Set(places)].join(" ");
}

/** @type {import("../part.js").Kind} */
export const classify = {
  title: _("Classify points"),
  choices: {},
  hidesClasses: true,
  settings: (moment) => [
    lineSetting(moment),
    { name: "places", label: _("Points to classify"), value: suggested(moment.scene) },
  ],
  make({ scene }, values) {
    const [line, width] = [readLine(scene, values.line), widthOf(scene)];
    const numbers = readNumbers(values.places, _("Each coordinate"));
    const count = numbers.length / width;
    if (!Number.isInteger(count) || count < 1 || count > MOST_POINTS)
      throw new UserError(
        _("Give 1 to {most} points to classify, each as {n} numbers.", {
          most: MOST_POINTS,
          n: width,
        }),
      );
    const points = Array.from({ length: count }, (_none, i) => ({
      x: numbers.slice(i * width, (i + 1) * width),
      y: 0,
      test: false,
    }));
    return { scene: plainScene({ ...scene, points }, line), choices: {} };
  },
  statement: (problem) => html`
    <p>${_("Classify each point with the line {line}.", { line: lineText(problem) })}</p>
    <p>${scoreText(problem)} ${reading(problem)}</p>
    ${inputNotes(problem)} <p>${precision(problem)}</p>`,
  drawing: (problem, _lines, step) => figure(problem, { asked: [step], hidesClasses: true }),
  question: (problem, { length: row }) =>
    rich("Point {n} of {all} is {place}. What is its score, and what class does that give?", {
      n: row + 1,
      all: problem.x.length,
      place: pointText(problem, row),
    }),
  form: (problem) => ({ fields: [_("Score"), { name: _("Class"), options: classesOf(problem) }] }),
  table: (problem, answers) =>
    answerTable(
      [_("No."), _("Point"), _("Score"), _("Class")],
      problem.x.map((_x, row) => [
        [row + 1, pointText(problem, row)],
        answers[row]
          ? [written(problem, answers[row][0]), new Map(classesOf(problem)).get(answers[row][1])]
          : [],
      ]),
    ),
  cause(problem, _answers, step) {
    const { fault, carried } = problem.marks[step];
    if (fault !== "class") return fault === "places" ? tooFewPlaces(problem) : wrongScore(problem);
    return cause(carried.scores[0] ? _("Score misread.") : _("Tie misread."), reading(problem));
  },
};
