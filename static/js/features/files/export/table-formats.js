/** Writes a table as CSV or Markdown, so that what is text stays text in each. */

import { DECIMAL_TEXT } from "../../../domain/numbers/decimal.js";

/** @typedef {(rows: string[][]) => string} Writer The first row holds the headings. */

/** @type {(cell: string) => string} */
export const oneLine = (cell) => cell.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. @type {(cell: string, isName: boolean) => string} */
function csvCell(cell, isName) {
  const isNumber = DECIMAL_TEXT.test(cell);
  // As a number, a name would lose its leading zeros or its last digits.
  if (isNumber && (!isName || /^[1-9]\d{0,10}$/.test(cell))) return cell;
  const text = isNumber ? `'${cell}` : oneLine(cell).replace(/^(?='*[=+@-])/, "'");
  return /[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The byte-order mark tells Excel that it is UTF-8. `names` are columns that hold only text. @type {(rows: string[][], names?: number[]) => string} */
export const csv = (rows, names = []) =>
  `\ufeff${rows.map((row) => `${row.map((cell, column) => csvCell(cell, names.includes(column)))}\r\n`).join("")}`;

/** @type {Writer} */
export function markdown(rows) {
  const [headings, ...body] = rows.map((row) =>
    row.map((cell) =>
      DECIMAL_TEXT.test(cell) ? cell : oneLine(cell).replace(/[!-/:-@[-`{-~]/g, "\\$&"),
    ),
  );
  return [headings, headings.map(() => "--:"), ...body]
    .map((row) => `| ${row.join(" | ")} |\n`)
    .join("");
}
