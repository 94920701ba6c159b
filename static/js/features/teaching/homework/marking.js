/** From the codes in a text to each student's marks, and the codes that cannot be marked. */

import { _ } from "../../../domain/i18n.js";
import { findCodes } from "../../../domain/links/hand-in.js";
import { widthOf } from "../../../domain/scene/scene.js";
import { causeAt, sheetsFor } from "./sheets.js";

/** @import { Assignment } from "../../../domain/links/exercise-link.js" */
/** @import { Found } from "../../../domain/links/hand-in.js" */

/**
 * @typedef {object} Result
 * @property {Found} code
 * @property {number} marks
 * @property {number} outOf
 * @property {number | null} firstMistake Its step, from 1.
 * @property {{name: string, advice: string} | null} cause
 * @property {number} spared Updates of the key that the student's own slip made needless.
 * @property {boolean} isReplaced Whether a later code of this student's has other answers.
 *
 * @typedef {Found & {lastLine: number}} Handed With the last line that has the same answers.
 * @typedef {{code: Found, why: string}} Unmarked
 */

export const MOST_CODES = 5000;

/** @type {(assignment: Assignment, code: Found) => string} */
function faultOf({ id, steps, scene }, code) {
  if (code.state === "newer") return _("It needs a newer version of the playground.");
  if (code.state === "cut") return _("Cut short or mistyped.");
  if (code.id !== id) return _("From another exercise.");
  const width = (scene.settings.features?.length ?? widthOf(scene)) + 1;
  const fits =
    code.answers.length <= steps &&
    code.answers.every(
      (answer) => answer.length === width && answer.every((value) => Math.abs(value) <= 1e9),
    );
  return fits ? "" : _("Its answers do not fit this exercise.");
}

/** @type {(assignment: Assignment, text: string) => {codes: Handed[], unmarked: Unmarked[]}} */
export function sortCodes(assignment, text) {
  /** @type {Map<string, Handed>} */
  const distinct = new Map();
  /** @type {Unmarked[]} */
  const unmarked = [];
  for (const code of findCodes(text)) {
    const key = JSON.stringify([code.student, code.answers]);
    const twin = distinct.get(key);
    const why =
      faultOf(assignment, code) ||
      (twin && _("A duplicate of the code on line {n}.", { n: twin.line }));
    if (why) unmarked.push({ code, why });
    else distinct.set(key, { ...code, lastLine: code.line });
    if (twin && code.id === twin.id) distinct.set(key, { ...twin, lastLine: code.line });
  }
  return { codes: [...distinct.values()], unmarked };
}

/** Gives all the results so far, again and again. @type {(assignment: Assignment, codes: Handed[], signal: AbortSignal) => AsyncGenerator<Result[]>} */
export async function* markCodes(assignment, codes, signal) {
  const latest = new Map(
    codes.toSorted((a, b) => a.lastLine - b.lastLine).map((code) => [code.student, code]),
  );
  /** @type {Result[]} */
  const results = [];
  while (results.length < codes.length) {
    for (const sheet of await sheetsFor(assignment, codes.slice(results.length), {
      key: true,
      signal,
    })) {
      const code = codes[results.length];
      const wrong = sheet.questions.findIndex((_question, step) => !sheet.marks[step]?.is_right);
      const unanswered = { name: _("Not answered."), advice: "" };
      results.push({
        code,
        marks: sheet.marks.filter(({ is_right }) => is_right).length,
        outOf: sheet.questions.length,
        firstMistake: wrong < 0 ? null : wrong + 1,
        cause:
          wrong < 0 ? null : sheet.marks[wrong] ? causeAt(sheet, code.answers, wrong) : unanswered,
        spared: sheet.marks.filter(
          ({ is_right, carried }, step) =>
            is_right &&
            !carried.coefficients.some(Boolean) &&
            sheet.questions[step].key?.coefficients.some(Boolean),
        ).length,
        isReplaced: latest.get(code.student) !== code,
      });
    }
    yield [...results];
  }
}

/** The numbers of the lines that have text but no code. @type {(text: string) => number[]} */
export function linesWithNoCode(text) {
  const taken = new Set(findCodes(text).map(({ line }) => line));
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, i) => (line.trim() && !taken.has(i + 1) ? [i + 1] : []));
}

/** The causes of first mistakes, with the most common first. @type {(results: Result[]) => [string, number][]} */
export function commonCauses(results) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { cause, isReplaced } of results)
    if (cause && !isReplaced) counts.set(cause.name, (counts.get(cause.name) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}
