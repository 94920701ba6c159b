/** Between an answer as it is marked, and as it stands in its fields. */

import { UserError } from "../../../domain/errors.js";
import { coordinateSchema, readTypedNumber } from "../../../domain/numbers/parse.js";
import { hasManyClasses } from "../../../domain/scene/classes.js";
import { fromNotation, inNotation } from "../../../domain/scene/notation.js";
import { KINDS } from "./kinds/index.js";

/** @import { Field } from "../answers/answer-form.js" */
/** @import { Problem } from "./part.js" */

/** @type {(problem: Problem, step?: number) => import("./part.js").Form} */
export const formOf = (problem, step = 0) => KINDS[problem.part.kind].form(problem, step);

/** @type {(change: (line: number[]) => number[]) => (problem: Problem, values: number[], step?: number) => number[]} */
const changingLine = (change) => (problem, values, step) => {
  const [{ endsInLine, units = [] }, { setup, start }] = [formOf(problem, step), problem];
  const lines = hasManyClasses(setup) ? setup.class_count : 1;
  const sizes = endsInLine ? Array(lines).fill(start.length / lines) : units;
  const rest = [...values];
  const changed = sizes.toReversed().map((size) => change(rest.splice(-size)));
  return [...rest, ...changed.reverse().flat()];
};

export const [fromFields, toFields] = [changingLine(fromNotation), changingLine(inNotation)];

/** Those of the question after these answers. @type {(problem: Problem, answers: number[][]) => Field[]} */
export function fieldsAfter(problem, answers) {
  const [{ fields, keepsLine }, { start }] = [formOf(problem, answers.length), problem];
  const kept = keepsLine ? toFields(problem, linesOf(problem, { answers }).at(-1) ?? start) : [];
  return fields.map((field, i) => ({
    ...(typeof field === "string" ? { name: field } : field),
    unless: kept[i - fields.length + kept.length],
  }));
}

/** The most numbers that its answers can put into a code. @param {Problem} problem */
export const numbersIn = (problem) =>
  Array.from(
    { length: problem.part.choices.steps ?? problem.questions.length },
    (_none, step) => formOf(problem, step).fields.length,
  ).reduce((sum, count) => sum + count, 0);

/** Whether it is the answer that needs no fields. @type {(problem: Problem, answer: number[]) => boolean} */
export const isOtherwise = (problem, answer) =>
  String(formOf(problem).otherwise?.answer) === String(answer);

/** Whether a student's page could have given these answers. @type {(problem: Problem, answers: number[][]) => boolean} */
export const fit = (problem, answers) =>
  answers.length <= (problem.part.choices.steps ?? problem.questions.length) &&
  answers.every(
    (answer, step) => isOtherwise(problem, answer) || fills(formOf(problem, step), answer),
  );

/** @type {(form: import("./part.js").Form, answer: number[]) => boolean} */
const fills = ({ fields }, answer) =>
  answer.length === fields.length &&
  fields.every((field, i) => {
    const { minimum, maximum, type } =
      (typeof field !== "string" && field.schema) || coordinateSchema();
    const isInRange = answer[i] >= Number(minimum) && answer[i] <= Number(maximum);
    return isInRange && (type !== "integer" || Number.isInteger(answer[i]));
  });

/** The lines that have been answered, and then that of the fields if it is all numbers. @type {(problem: Problem, work: import("./work.js").Work) => number[][]} */
export function linesOf(problem, { answers, changing, drafts }) {
  if (!formOf(problem).endsInLine) return [];
  const size = problem.start.length;
  const lines = answers
    .slice(0, changing)
    .filter((each) => each.length >= size)
    .map((each) => each.slice(-size));
  if (!drafts) return lines;
  const fields = fieldsAfter(problem, answers.slice(0, changing)).slice(-size);
  try {
    const typed = drafts
      .slice(-size)
      .map((text) => text.trim())
      .map(
        (text, i) =>
          (text ? undefined : fields[i].unless) ?? readTypedNumber(text, coordinateSchema(), ""),
      );
    return [...lines, fromFields(problem, typed)];
  } catch (error) {
    if (error instanceof UserError) return lines;
    throw error;
  }
}
