/** A class list as a teacher pastes it: a line for each student, with a number and perhaps a name. */

import { studentNumber } from "../../../domain/links/hand-in.js";

/** @typedef {{student: string, name: string}} Enrolled */

/** @param {string} cell */
const isNumber = (cell) => /\d/.test(cell) && !cell.includes("@");

const NUMBER_HEADING = /student.?(number|no|id)|\bid\b|matric|学号/i;

/** @param {string} line */
function cellsOf(line) {
  const cells = line.split(/[\t,;]/).map((cell) => cell.replaceAll('"', "").trim());
  const words = line.trim().split(/\s+/);
  return cells.length === 1 && words.some(isNumber) && !words.every(isNumber) ? words : cells;
}

/** With no heading to name it, it is the column that best tells students apart, but for a count of the rows. @param {string[][]} rows */
function numberColumn(rows) {
  const merits = rows[0].map((_cell, column) => {
    const cells = rows.map((row) => row[column] ?? "").filter(isNumber);
    const isCount = cells.every((cell, i) => cell === String(i + 1));
    const isDate = cells.some((cell) => /\d[-/.]\d+[-/.]\d/.test(cell));
    return new Set(cells).size - (isDate ? 0.6 : isCount ? 0.5 : 0) + (cells[0]?.length ?? 0) / 100;
  });
  return merits.indexOf(Math.max(...merits));
}

/** A first line with no number, above lines that have one, is a heading. @type {(text: string) => Enrolled[]} */
export function readClassList(text) {
  const lines = text.normalize("NFKC").split(/[\r\n]+/);
  const all = lines.map(cellsOf).filter((cells) => cells.some(Boolean));
  if (!all.length) return [];
  const hasHeading = all.length > 1 && !all[0].some(isNumber) && all[1].some(isNumber);
  const rows = all.slice(Number(hasHeading));
  const named = hasHeading ? all[0].findIndex((cell) => NUMBER_HEADING.test(cell)) : -1;
  const column = named < 0 ? numberColumn(rows) : named;
  const students = rows.map((cells) => {
    const number = isNumber(cells[column] ?? "")
      ? cells[column]
      : (cells.find(isNumber) ?? cells[0]);
    const words = cells.filter((cell) => cell !== number && !/[\d@]/.test(cell));
    return { student: studentNumber(number), name: words.join(" ").trim() };
  });
  return [...new Map(students.map((each) => [each.student, each])).values()];
}
