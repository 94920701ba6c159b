/** Between an answer as it is marked, and as it stands in its fields. */

import { UserError } from "../../../domain/errors.js";
import { coordinateSchema, readTypedNumber } from "../../../domain/numbers/parse.js";
import { hasManyClasses } from "../../../domain/scene/classes.js";
import { fromNotation, inNotation } from "../../../domain/scene/notation.js";
import { rowsOf } from "../../../domain/scene/scene.js";
import { KINDS } from "./kinds/index.js";

/** @import { Field } from "../answers/answer-form.js" */
/** @import { Problem } from "./part.js" */

/** @param {Problem} problem */
export const formOf = (problem) => KINDS[problem.part.kind].form(problem);

/** @type {(problem: Problem, line: number[], change: (line: number[]) => number[]) => number[]} */
const byClass = ({ setup }, line, change) =>
  hasManyClasses(setup) ? rowsOf(line, setup.class_count).flatMap(change) : change(line);

/** @type {(change: (line: number[]) => number[]) => (problem: Problem, values: number[]) => number[]} */
const changingLine = (change) => (problem, values) =>
  formOf(problem).endsInLine
    ? [
        ...values.slice(0, -problem.start.length),
        ...byClass(problem, values.slice(-problem.start.length), change),
      ]
    : values;

export const [fromFields, toFields] = [changingLine(fromNotation), changingLine(inNotation)];

/** Those of the question after these answers. @type {(problem: Problem, answers: number[][]) => Field[]} */
export function fieldsAfter(problem, answers) {
  const [{ fields, keepsLine }, { start }] = [formOf(problem), problem];
  const kept = keepsLine ? toFields(problem, linesOf(problem, { answers }).at(-1) ?? start) : [];
  return fields.map((field, i) => ({
    ...(typeof field === "string" ? { name: field } : field),
    unless: kept[i - fields.length + kept.length],
  }));
}

/** The most numbers that its answers can put into a code. @param {Problem} problem */
export const numbersIn = (problem) =>
  formOf(problem).fields.length * (problem.part.choices.steps ?? (problem.questions.length || 1));

/** Whether it is the answer that needs no fields. @type {(problem: Problem, answer: number[]) => boolean} */
export const isOtherwise = (problem, answer) =>
  String(formOf(problem).otherwise?.answer) === String(answer);

/** Whether a student's page could have given these answers. @type {(problem: Problem, answers: number[][]) => boolean} */
export function fit(problem, answers) {
  const { fields, otherwise } = formOf(problem);
  const schemas = fields.map(
    (field) => (typeof field !== "string" && field.schema) || coordinateSchema(),
  );
  /** @type {(value: number, i: number) => boolean} */
  const isAllowed = (value, i) =>
    value >= Number(schemas[i].minimum) &&
    value <= Number(schemas[i].maximum) &&
    (schemas[i].type !== "integer" || Number.isInteger(value));
  return (
    answers.length <= (problem.part.choices.steps ?? problem.questions.length) &&
    answers.every(
      (answer) =>
        String(otherwise?.answer) === String(answer) ||
        (answer.length === fields.length && answer.every(isAllowed)),
    )
  );
}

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
