/** A class list as a teacher pastes it: a line for each student, with a number and perhaps a name. */

import { studentNumber } from "../../../domain/links/hand-in.js";

/** @typedef {{student: string, name: string}} Enrolled */

/** @param {string} cell */
const isNumber = (cell) => /\d/.test(cell) && !cell.includes("@");

/** Of several cells with digits, such as a row's number and a student's, it takes the longest. @type {(line: string) => Enrolled} */
function readLine(line) {
  const cells = line.split(/[\t,;]/).map((cell) => cell.replaceAll('"', "").trim());
  const words = line.trim().split(/\s+/);
  const isSpaced = cells.length === 1 && words.some(isNumber) && !words.every(isNumber);
  const all = isSpaced ? words : cells;
  const [number = all[0]] = all.filter(isNumber).sort((a, b) => b.length - a.length);
  const others = all.filter((cell) => cell !== number && !/[\d@]/.test(cell));
  return { student: studentNumber(number), name: others.join(" ").trim() };
}

/** A first line with no number, above lines that have one, is a heading. @type {(text: string) => Enrolled[]} */
export function readClassList(text) {
  const all = text
    .normalize("NFKC")
    .split(/[\r\n]+/)
    .map(readLine)
    .filter(({ student }) => student);
  const hasHeading = all.length > 1 && !isNumber(all[0].student) && isNumber(all[1].student);
  return [...new Map(all.slice(Number(hasHeading)).map((each) => [each.student, each])).values()];
}
