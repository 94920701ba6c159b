/** A student's work on an exercise, kept in this browser under their number. */

import { readStored, writeStored } from "../../../state/storage.js";

/** @typedef {{answers: number[][], drafts?: string[]}} Work `drafts` is what has been typed for the next step. */

const LAST_STUDENT = "student-1";

/** @type {(id: string, student: string) => string} */
const keyOf = (id, student) => `exercise-1 ${id} ${student}`;

/** @type {(id: string, student: string) => Work} */
export function readWork(id, student) {
  try {
    return { answers: [], ...JSON.parse(readStored("localStorage", keyOf(id, student)) ?? "{}") };
  } catch {
    return { answers: [] };
  }
}

/** Says whether it could be kept. @type {(id: string, student: string, work: Work) => boolean} */
export const keepWork = (id, student, work) =>
  writeStored("localStorage", keyOf(id, student), JSON.stringify(work));

/** Who last worked on this exercise here. @param {string} id */
export const lastStudent = (id) => readStored("localStorage", `${LAST_STUDENT} ${id}`) ?? "";

/** @type {(id: string, student: string) => void} */
export const keepStudent = (id, student) =>
  void writeStored("localStorage", `${LAST_STUDENT} ${id}`, student);
