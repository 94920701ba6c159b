/** Finds the hand-in codes in whatever a teacher pastes, and the people who have none. */

import {
  TAG,
  undoBackslashes,
  undoEntities,
  undoInvisibles,
  undoPercents,
  undoQuotedPrintable,
} from "./escapes.js";
import { checks, readCode } from "./hand-in.js";
import { breaksIn, recordsOf } from "./records.js";

/**
 * A code, or the beginning of one. Its line is counted from 1, and `beside` is its record's other text.
 * @typedef {import("./hand-in.js").Code & {line: number, beside: string}} Found
 *
 * @typedef {{start: number, end: number, word: string}} Span
 */

const LONGEST_BESIDE = 80;
const NAME = /name|姓名|名字/i;

/** What wrapping, quoting and emphasis put inside a code. */
const GAP = String.raw`\s>=*`;
const GAPS = new RegExp(`[${GAP}]`, "g");
const START = new RegExp(`P[${GAP}]*P(?:[${GAP}]*\\d){1,3}[${GAP}]*-`, "gi");
const JOINED = new RegExp(
  `${START.source}(?:[${GAP}]*[0-9A-Z]){5}[${GAP}]*-[\\w${GAP}]*-[0-9A-Z${GAP}]*-(?:[${GAP}]*[0-9A-Z]){4}`,
  "iy",
);
/** As much of a code as stands together. It stops where another begins. */
const BEGUN = new RegExp(
  String.raw`PP\d+-(#{0,5})(?:-(?:#|_)*(?:-#*(-#{0,4})?)?)?`.replaceAll(
    "#",
    String.raw`(?:(?!PP\d-[0-9A-Z]{5}-)[0-9A-Z])`,
  ),
  "iy",
);

/** @type {(pattern: RegExp, text: string, start: number) => RegExpExecArray | null} */
function matchAt(pattern, text, start) {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

/** Without escapes and tags, on the same lines. @param {string} text */
const plain = (text) =>
  undoInvisibles(
    undoEntities(undoBackslashes(undoQuotedPrintable(text)))
      .replace(/(?:%[\da-f]{2})+/gi, (run) => undoPercents(undoPercents(run)).replace(/\s/g, " "))
      .replace(TAG, (tag) => ` ${tag.match(/PP\d+-[\w-]+|\n/gi)?.join(" ") ?? ""} `),
  )
    .replace(/[０-９Ａ-Ｚａ-ｚ＿]/g, (char) => char.normalize("NFKC"))
    .replace(/[\p{Pd}−⁃]/gu, "-");

/** The code that begins here, as it is written, if one does. @type {(text: string, start: number) => string | undefined} */
function codeAt(text, start) {
  const [joined] = matchAt(JOINED, text, start) ?? [];
  if (joined) {
    const word = joined.replace(GAPS, "");
    // With a slip in it, it is still one code if no other text can have been joined to it.
    const isAlone =
      !/[a-z]|.PP\d+-/.test(word) && !/[\w-]/.test(text.charAt(start + joined.length));
    if (isAlone || checks(word.toUpperCase())) return joined;
  }
  const [begun, id, check] = matchAt(BEGUN, text, start) ?? [];
  if (!begun) return undefined;
  // One likeness is not enough: "pp12-15" and "app2-login" are no codes.
  const likenesses = [
    begun.startsWith("PP"),
    !/[a-z\d]/i.test(text.charAt(start - 1)),
    id?.length === 5,
    check,
  ];
  return likenesses.filter(Boolean).length > 1 ? begun : undefined;
}

/** @param {string} text */
function spansIn(text) {
  /** @type {Span[]} */
  const spans = [];
  for (const { index: start } of text.matchAll(START)) {
    const code = start >= (spans.at(-1)?.end ?? 0) && codeAt(text, start);
    if (code)
      spans.push({ start, end: start + code.length, word: code.replace(GAPS, "").toUpperCase() });
  }
  return spans;
}

/** With a name first, so that it is not cut off. @param {{key: string, text: string}[]} fields */
function besideOf(fields) {
  const words = [true, false]
    .flatMap((isName) => fields.filter(({ key }) => NAME.test(key) === isName))
    .flatMap(({ text }) => text.split(/[\s"]+/))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  return words
    .join(" ")
    .slice(0, LONGEST_BESIDE)
    .replace(/\p{Cs}|[:：]$/u, "")
    .trim();
}

/** @type {(pasted: string) => {codes: Found[], missing: {line: number, beside: string}[]}} */
export function findCodes(pasted) {
  const records = recordsOf(pasted, (text) =>
    spansIn(plain(text)).map(({ word }) => word.split("-")[2]),
  ).map((fields) => fields.map((field) => ({ ...field, text: `${plain(field.text)} ` })));
  // The codes are sought in all the text at once, since one may be wrapped over several records.
  const all = records.flatMap((fields) => fields.map(({ text }) => text)).join("");
  const spans = spansIn(all);
  /** @type {ReturnType<typeof findCodes>} */
  const { codes, missing } = { codes: [], missing: [] };
  let [end, next] = [0, 0];
  for (const fields of records) {
    /** @type {{word: string, line: number}[]} */
    const own = [];
    const isContinued = next > 0 && spans[next - 1].end > end;
    const others = fields.map(({ key, text, line }) => {
      let [from, seen, left] = [Math.max(end, spans[next - 1]?.end ?? 0), end, ""];
      end += text.length;
      for (; spans[next]?.start < end; next++) {
        const { start, word } = spans[next];
        line += breaksIn(all.slice(seen, start));
        own.push({ word, line });
        left += `${all.slice(from, start)} `;
        [from, seen] = [spans[next].end, start];
      }
      return { key, text: left + all.slice(from, end) };
    });
    const beside = besideOf(others);
    for (const { word, line } of own) codes.push({ ...readCode(word), line, beside });
    if (beside && !own.length && !isContinued) missing.push({ line: fields[0].line, beside });
  }
  return { codes, missing };
}
