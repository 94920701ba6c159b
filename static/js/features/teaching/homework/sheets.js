/** Students' problems and marks, from the service. */

import { LinearModel, parseParameters } from "../../../domain/classifiers/classifier.js";
import { seedOf } from "../../../domain/links/hand-in.js";
import { requestFor } from "../../../domain/scene/scene.js";
import { setupOf } from "../../../domain/scene/setup.js";
import { call } from "../../../engine/engine.js";
import { diagnose } from "../answers/diagnosis.js";

/** @import { Assignment } from "../../../domain/links/exercise-link.js" */

/** @typedef {Schemas["Sheet"] & {scene: Scene, setup: Setup}} Sheet */

const AT_ONCE = 100;

/**
 * It may give the first students' only.
 * @type {(assignment: Assignment, students: {student: string, answers: number[][]}[], how?: {key?: boolean, signal?: AbortSignal}) => Promise<Sheet[]>}
 */
export async function sheetsFor(
  { id, own, steps, each, scene },
  students,
  { key = false, signal } = {},
) {
  const { x, y, settings } = requestFor(scene);
  const asked = students
    .slice(0, AT_ONCE)
    .map(({ student, answers }) => ({ seed: own ? seedOf(id, student) : null, answers }));
  const { sheets } = await call(
    "exercise",
    { x, y, settings, steps, each, key, students: asked },
    signal,
  );
  return sheets.map((sheet) => {
    const points = sheet.x.map((x, row) => ({ x, y: sheet.y[row], test: false }));
    const own = { ...scene, points };
    return { ...sheet, scene: own, setup: setupOf(own) };
  });
}

/** @type {(sheet: Sheet, values: number[]) => LinearModel} */
export const lineOf = ({ setup }, values) =>
  new LinearModel(setup, parseParameters(values.map(String)));

/** Null if that step's answer is right. @type {(sheet: Sheet, answers: number[][], step: number) => ReturnType<typeof diagnose>} */
export function causeAt({ marks, questions, start, y, places, setup }, answers, step) {
  const [{ is_right, carried }, { rows }] = [marks[step], questions[step]];
  if (is_right) return null;
  const question = {
    before: answers[step - 1] ?? start,
    after: carried.after,
    score: setup.rule === "batch" ? null : Number(carried.scores[0].toPrecision(12)),
    isBlue: y[rows[0]] === 1,
    settings: setup,
    slack: places === null ? 0 : 10 ** -places,
  };
  return diagnose(question, answers[step]);
}
