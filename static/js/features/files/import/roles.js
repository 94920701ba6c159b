/** What each column of a table is used for, and the menu in its heading that changes that. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { _, ngettext } from "../../../domain/i18n.js";
import { select } from "../../../ui/fields.js";
import { excluding, including, NO_CLASSES } from "./table-import.js";

/** @import { Outline, TableImport } from "./table-import.js" */

/**
 * @typedef {Outline["columns"][number]} Column
 * @typedef {"feature" | "label" | "sentences" | "unused"} Role
 */

/** @type {[Role, string][]} */
const ROLES = [
  ["feature", _("Feature")],
  ["label", _("Label")],
  ["sentences", _("Sentences")],
  ["unused", _("Not used")],
];

/** @type {(column: Column) => string} */
export const titleOf = ({ name, number }) => name || _("Column {n}", { n: number });

/** A choice shows at once, before the table has been read under it. @type {(tableImport: TableImport, outline: Outline, number: number) => Role} */
export function roleOf({ choices, result }, outline, number) {
  const { label, text, use, ignore, only } = choices.value;
  const own = String(number);
  if (number === (Number(label) || outline.label)) return "label";
  // Sentences that the reader found by itself come first among the features.
  const found = result.value?.sentences?.length && !ignore?.includes(own) && outline.features[0];
  if (number === (Number(text) || found)) return "sentences";
  if (use?.includes(own)) return "feature";
  return !only && !ignore?.includes(own) && outline.features.includes(number)
    ? "feature"
    : "unused";
}

/** @type {(tableImport: TableImport, number: number, role: Role) => void} */
export function assign(tableImport, number, role) {
  const own = String(number);
  const free = excluding(tableImport.choices.value, { use: [own], ignore: [own], text: own });
  const given = {
    feature: { use: [own] },
    label: { label: own, ...NO_CLASSES },
    sentences: { text: own },
    unused: { ignore: [own] },
  };
  // A change to another column leaves the label where it is.
  const label = free.label ?? tableImport.outline.value?.label?.toString();
  tableImport.choose(including({ ...free, label }, given[role]));
}

/** The numbers or the features that a column of words became. @type {(column: Column) => string} */
export function encodingOf({ encoding: words }) {
  if (words.length === 2) return words.map((word, value) => `${word} = ${value}`).join(_(", "));
  if (!words.length) return "";
  return ngettext("{n} feature: {words}", "{n} features: {words}", words.length, {
    words: words.join(_(", ")),
  });
}

/** @type {(tableImport: TableImport, column: Column, role: Role, hasEncodings: boolean) => unknown} */
export function heading(tableImport, column, role, hasEncodings) {
  const [title, encoding] = [titleOf(column), role === "feature" ? encodingOf(column) : ""];
  const menu = select({
    label: _("Use of {name}", { name: title }),
    value: role,
    options: ROLES,
    allowed: (other) => role !== "label" || other === "label",
    choose: (other) => assign(tableImport, column.number, other),
  });
  return html`<bdi title=${title}>${title}</bdi> ${menu}
    ${hasEncodings ? html`<span class="encoding" title=${encoding || nothing}>${encoding}</span>` : nothing}`;
}
