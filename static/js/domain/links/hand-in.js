/** Hand-in codes: a student's number and answers as one word. docs/links.md describes them. */

import { hashOf, tagOf } from "./hash.js";

/**
 * @typedef {object} Code
 * @property {"whole" | "cut" | "newer"} state
 * @property {number} version
 * @property {string} id Its exercise's.
 * @property {string} student
 * @property {number[][][]} answers For each part, each answered question's numbers. Empty unless it is whole.
 */

const NEWEST = 2;
export const LONGEST_NUMBER = 30;

/** Each is one hexadecimal digit, by its place. */
const SIGNS = "0123456789.-,;e|";
const NO_NUMBERS = ".";
/** The most numbers that a sheet may ask for, and the characters that hold them however long each is. */
export const MOST_NUMBERS = 3120;
const LONGEST_ANSWERS = 61_000;

/** However it was typed, a number is the same student's. @param {string} typed */
export const studentNumber = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/[\s\p{C}]+/gu, " ")
    .trim()
    .toUpperCase();

/** What draws this student's own points. @type {(id: string, student: string) => number} */
export const seedOf = (id, student) => hashOf(`${id} ${student}`);

/** @param {number} value */
const shortest = (value) =>
  String(value)
    .replace(/^(-?)0[.]/, "$1.")
    .replace("+", "");

/** A value that is as it was in the answer before is left out. @param {number[][]} part */
const writePart = (part) =>
  part
    .map((answer, step) =>
      answer.length
        ? answer.map((value, i) => (value === part[step - 1]?.[i] ? "" : shortest(value)))
        : NO_NUMBERS,
    )
    .join(";");

/** @param {string} text */
function readPart(text) {
  /** @type {number[][]} */
  const part = [];
  for (const answer of text ? text.split(";") : []) {
    const values = answer === NO_NUMBERS ? [] : answer.split(",");
    part.push(values.map((value, i) => Number(value || part.at(-1)?.[i])));
  }
  return part;
}

/** @param {number[][][]} answers */
function packAnswers(answers) {
  const text = answers.map(writePart).join("|");
  const digits = [...text].map((sign) => SIGNS.indexOf(sign).toString(16)).join("");
  return BigInt(`0x1${digits}`).toString(36).toUpperCase();
}

/** By halves, since digit by digit is slow for a long code. @type {(digits: string) => bigint} */
function fromBase36(digits) {
  if (digits.length <= 10) return BigInt(Number.parseInt(digits || "0", 36));
  const half = digits.length >> 1;
  return fromBase36(digits.slice(0, -half)) * 36n ** BigInt(half) + fromBase36(digits.slice(-half));
}

/** @param {string} packed */
const unpackAnswers = (packed) =>
  [...fromBase36(packed).toString(16).slice(1)]
    .map((digit) => SIGNS[Number.parseInt(digit, 16)])
    .join("")
    .split("|")
    .map(readPart);

/** Version 1 has one part. @type {(version: number, id: string, student: string, answers: number[][][]) => string} */
export function writeCode(version, id, student, answers) {
  const name = student.replace(
    /[^0-9A-Z]/gu,
    (char) => `_${char.codePointAt(0)?.toString(36).toUpperCase()}_`,
  );
  const body = `PP${version}-${id}-${name}-${packAnswers(answers)}`;
  return `${body}-${tagOf(body, 4)}`;
}

/** @param {string} name */
const unescaped = (name) =>
  name.replace(/_([0-9A-Z]{1,4})_/g, (_found, digits) =>
    String.fromCodePoint(Math.min(Number.parseInt(digits, 36), 0x10ffff)),
  );

/** Whether a word in capitals ends in the check characters of the rest. @param {string} word */
export const checks = (word) => word.slice(-5) === `-${tagOf(word.slice(0, -5), 4)}`;

/** From a code in capitals, or the beginning of one. @type {(word: string) => Code} */
export function readCode(word) {
  const [head, id = "", name = "", packed = "", check] = word.split("-");
  const version = Number(head.slice(2));
  const isWhole = version && check && packed.length <= LONGEST_ANSWERS && checks(word);
  const state = version > NEWEST ? "newer" : isWhole ? "whole" : "cut";
  const answers = state === "whole" ? unpackAnswers(packed) : [];
  return { state, version, id, student: unescaped(name), answers };
}
