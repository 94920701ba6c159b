/** The preview's choices of how the file is read, which come before any choice of columns. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { checkbox, radios, selectField } from "../../../ui/fields.js";
import { NO_CLASSES } from "./table-import.js";

/** @import { Outline, TableImport } from "./table-import.js" */

/** By Python's names for them. @type {[string, string][]} */
const ENCODINGS = [
  ["gb18030", _("Simplified Chinese (GB18030)")],
  ["big5hkscs", _("Traditional Chinese (Big5)")],
  ["cp1252", _("Western (Windows-1252)")],
  ["mac-roman", _("Western (Mac Roman)")],
  ["cp1250", _("Central European (Windows-1250)")],
  ["cp1251", _("Cyrillic (Windows-1251)")],
  ["cp932", _("Japanese (Shift JIS)")],
  ["cp949", _("Korean (Windows-949)")],
  ["utf-8", "UTF-8"],
];

/** The sheet of a workbook, or the encoding of a text that is not Unicode. @type {(tableImport: TableImport, outline: Outline) => unknown} */
export function sourceMenu(tableImport, { sheets, sheet, encoding }) {
  const choices = tableImport.choices.value;
  if (sheets.length > 1) {
    return selectField({
      label: _("Sheet"),
      value: choices.sheet ?? sheet ?? "",
      options: sheets.map((name) => [name, name]),
      choose: (name) => tableImport.choose({ sheet: name }),
    });
  }
  if (!encoding || (encoding.startsWith("utf") && !choices.encoding)) return nothing;
  return selectField({
    label: _("Encoding"),
    value: choices.encoding ?? encoding,
    options: ENCODINGS,
    // The classes were chosen under their old spellings.
    choose: (name) => tableImport.choose({ ...choices, encoding: name, ...NO_CLASSES }),
  });
}

/** @type {(tableImport: TableImport, outline: Outline) => unknown} */
export function shapeSwitches(tableImport, outline) {
  const choices = tableImport.choices.value;
  const { sheet, encoding, decimal, pairs } = choices;
  const isHeaded = checkbox(
    _("The first row holds headings"),
    choices.header ?? outline.header,
    (header) => tableImport.choose({ ...choices, header }),
  );
  return html`${outline.columns.length ? isHeaded : nothing}
    ${checkbox(_("Each point is a column"), choices.transpose ?? outline.transpose, (transpose) => tableImport.choose({ sheet, encoding, decimal, pairs, transpose }))}`;
}

/** What the file leaves open. An answer stays in sight, so that it can be changed. @param {TableImport} tableImport */
export function questions(tableImport) {
  const [choices, field] = [tableImport.choices.value, tableImport.problem.value?.field];
  const { sheet, encoding, transpose } = choices;
  const decimal = radios({
    label: _("Decimal mark"),
    value: choices.decimal,
    options: [
      [/** @type {const} */ ("point"), _("Point, as in 1,234.5")],
      [/** @type {const} */ ("comma"), _("Comma, as in 1.234,5")],
    ],
    choose: (decimal) => tableImport.choose({ ...choices, decimal }),
  });
  const pairs = radios({
    label: _("A comma between digits"),
    value: choices.pairs,
    options: [
      [true, _("Two numbers")],
      [false, _("One number")],
    ],
    choose: (pairs) => tableImport.choose({ sheet, encoding, transpose, pairs }),
  });
  const direction = radios({
    label: _("Each point is"),
    value: transpose,
    options: [
      [false, _("A row")],
      [true, _("A column")],
    ],
    choose: (transpose) => tableImport.choose({ ...choices, transpose }),
  });
  return [
    field === "transpose" ? direction : nothing,
    field === "pairs" || choices.pairs !== undefined ? pairs : nothing,
    field === "decimal" || choices.decimal ? decimal : nothing,
  ];
}
