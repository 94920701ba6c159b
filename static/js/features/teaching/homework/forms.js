/** Between an answer as it is marked, and as it stands in its fields. */

import { UserError } from "../../../domain/errors.js";
import { coordinateSchema, readTypedNumber } from "../../../domain/numbers/parse.js";
import { fromNotation, inNotation } from "../../../domain/scene/notation.js";
import { KINDS } from "./kinds/index.js";

/** @import { Problem } from "./part.js" */

/** @param {Problem} problem */
export const formOf = (problem) => KINDS[problem.part.kind].form(problem);

/** @type {(change: (line: number[]) => number[]) => (problem: Problem, values: number[]) => number[]} */
const changingLine = (change) => (problem, values) =>
  formOf(problem).endsInLine
    ? [...values.slice(0, -problem.start.length), ...change(values.slice(-problem.start.length))]
    : values;

export const [fromFields, toFields] = [changingLine(fromNotation), changingLine(inNotation)];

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
  try {
    const typed = drafts?.slice(-size).map((text) => readTypedNumber(text, coordinateSchema(), ""));
    return typed ? [...lines, fromNotation(typed)] : lines;
  } catch (error) {
    if (error instanceof UserError) return lines;
    throw error;
  }
}
