/** Hand-in codes: a student's number and answers as one word. docs/links.md describes them. */

import { hashOf, tagOf } from "./hash.js";

/**
 * @typedef {object} Found A code, or the beginning of one, in some text.
 * @property {"whole" | "cut" | "newer"} state
 * @property {string} id Its exercise's.
 * @property {string} student
 * @property {number[][]} answers The weights and then the bias, after each step.
 * @property {number} line Counted from 1.
 * @property {string} beside The rest of its line.
 */

const VERSION = "1";
export const LONGEST_NUMBER = 30;

/** Each is one hexadecimal digit, by its place. */
const SIGNS = "0123456789.-,;e";
const LONGEST_ANSWERS = 8000;
const CODE =
  /(?<![0-9A-Z])PP(\d+)-([0-9A-Z]{0,5})(?:-([0-9A-Z_]*)(?:-([0-9A-Z]*)(?:-([0-9A-Z]{0,4}))?)?)?/gi;

/** However it was typed, a number is the same student's. @param {string} typed */
export const studentNumber = (typed) =>
  typed
    .normalize("NFKC")

    .replace(/[\s\p{C}]+/gu, " ")
    .trim()
    .toUpperCase();

/** What draws this student's own points. @type {(id: string, student: string) => number} */
export const seedOf = (id, student) => hashOf(`${id} ${student}`);

/** A value that is as it was after the step before is left out. @type {(answers: number[][]) => string} */
function packAnswers(answers) {
  const text = answers
    .map((answer, step) =>
      answer.map((value, i) =>
        value === answers[step - 1]?.[i]
          ? ""
          : String(value).replace(/^(-?)0[.]|[+]/, (found, sign) =>
              found === "+" ? "" : `${sign}.`,
            ),
      ),
    )
    .join(";");
  const digits = [...text].map((sign) => SIGNS.indexOf(sign).toString(16)).join("");
  return BigInt(`0x1${digits}`).toString(36).toUpperCase();
}

/** @type {(packed: string) => number[][]} */
function unpackAnswers(packed) {
  const whole = [...packed].reduce(
    (sum, digit) => 36n * sum + BigInt(Number.parseInt(digit, 36)),
    0n,
  );
  const text = [...whole.toString(16).slice(1)]
    .map((digit) => SIGNS[Number.parseInt(digit, 16)])
    .join("");
  /** @type {number[][]} */
  const answers = [];
  for (const step of text ? text.split(";") : [])
    answers.push(step.split(",").map((value, i) => Number(value || answers.at(-1)?.[i])));
  return answers;
}

/** @type {(id: string, student: string, answers: number[][]) => string} */
export function writeCode(id, student, answers) {
  const name = student.replace(
    /[^0-9A-Z]/gu,
    (char) => `_${char.codePointAt(0)?.toString(36).toUpperCase()}_`,
  );
  const body = `PP${VERSION}-${id}-${name}-${packAnswers(answers)}`;
  return `${body}-${tagOf(body, 4)}`;
}

/** @param {string} name */
const unescaped = (name) =>
  name.replace(/_([0-9A-Z]{1,4})_/g, (_found, digits) =>
    String.fromCodePoint(Math.min(Number.parseInt(digits, 36), 0x10ffff)),
  );

/** @type {(text: string) => Found[]} */
export const findCodes = (text) =>
  text.split(/\r\n?|\n/).flatMap((line, index) => {
    const plain = line
      .normalize("NFKC")
      .replace(/\p{Pd}/gu, "-")
      .replace(/\p{Cf}/gu, "");
    const beside = plain
      .replace(CODE, " ")
      .replace(/[\s,;"]+/g, " ")
      .trim()
      .slice(0, 80);
    return [...plain.matchAll(CODE)].map((match) => {
      const [, version, id = "", name = "", packed = "", check] = match.map((part) =>
        part?.toUpperCase(),
      );
      const isWhole =
        packed.length < LONGEST_ANSWERS &&
        check === tagOf(`PP${version}-${id}-${name}-${packed}`, 4);
      const state = version !== VERSION ? "newer" : isWhole ? "whole" : "cut";
      const answers = state === "whole" ? unpackAnswers(packed) : [];
      return { state, id, student: unescaped(name), answers, line: index + 1, beside };
    });
  });
