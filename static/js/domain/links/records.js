/** A pasted text as records, each one person's: a JSON export's, a CSV's rows, or plain lines. */

import { ENTITY, TAG } from "./escapes.js";

/**
 * @typedef {{key: string, text: string, line: number}} Field Under its heading or key, if it has one.
 * @typedef {Field & {children?: Value[], isList?: boolean}} Value A JSON value.
 * @typedef {(text: string) => string[]} Owners The students whose codes are in a text.
 */

const DEEPEST = 40;
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|-?\d[\d.e+-]*|true|false|null|[^ \t,]/g;

/** Any separator ends a cell, so a plain line is a row too. No entity or tag is cut in two. */
const CELL = new RegExp(
  String.raw`(?: ?"([^"]*(?:""[^"]*)*)"|((?:[^,;\t\n&<]+|${ENTITY.source}|(?!</tr>)(?:${TAG.source}|[&<]))*))([,;\t]|\n|</tr>|$)`,
  "giy",
);
const HEADING =
  /^(?:.*name|user|student|(?:.*[ _])?id|(?:id|student) number|e-?mail(?: address)?|timestamp|(?:answer|response|code|submission)s?|.*(?:姓名|学号)|名字|学生|用户名?|答案|(?:提交|作业)码)$/i;

/** @param {string} text */
export const breaksIn = (text) => text.split("\n").length - 1;

/** Without the heading row. @type {(text: string, owners: Owners) => Field[][]} */
function rowsOf(text, owners) {
  /** @type {Field[][]} */
  const rows = [[]];
  let line = 1;
  for (const [all, quoted, bare, end] of text.matchAll(CELL)) {
    rows[rows.length - 1].push({ key: "", text: quoted ?? bare, line });
    line += breaksIn(all);
    if (!/[,;\t]/.test(end)) rows.push([]);
  }
  const [first = [], ...others] = rows.filter((row) => row.some((cell) => cell.text.trim()));
  const keys = first.map((cell) => cell.text.trim());
  if (!keys.some((key) => HEADING.test(key)) || owners(String(keys)).length) return rows;
  return others.map((row) => row.map((cell, i) => ({ ...cell, key: keys[i] ?? "" })));
}

/**
 * The values in a text of JSON, or null. Unlike `JSON.parse`, this keeps lines and repeated keys,
 * and reads an export that was cut short or has a value on each line.
 * @type {(text: string) => Value[] | null}
 */
function valuesOf(text) {
  if (!/^\s*[[{]/.test(text)) return null;
  /** @type {Value[][]} */
  const open = [[]];
  let [line, key] = [1, ""];
  for (const [token] of text.matchAll(TOKEN)) {
    const siblings = open[open.length - 1];
    if (token === "\n") line++;
    else if (token === ":") key = siblings.pop()?.text ?? "";
    else if (/^[\]}]/.test(token) && open.length > 1) open.pop();
    else {
      /** @type {Value} */
      const value = { key, text: "", line };
      if (/^[[{]/.test(token) && open.length < DEEPEST) {
        value.isList = token === "[";
        value.children = [];
        open.push(value.children);
      } else if (/^["\d-]/.test(token)) value.text = token.replace(/^"|"$/g, "");
      else if (token.length === 1) return null;
      siblings.push(value);
      key = "";
    }
  }
  return open[0].every((value) => value.children) ? open[0] : null;
}

/** @type {(value: Value) => Field[]} */
const fieldsOf = (value) => value.children?.flatMap(fieldsOf) ?? [value];

/** @type {(value: Value) => boolean} */
const isTable = ({ children = [] }) =>
  children.length > 0 && children.every((child) => child.children);

/** @type {(value: Value) => boolean} */
const holdsTable = (value) => (value.isList ? isTable(value) : !!value.children?.some(holdsTable));

/** @type {(values: Value[], owners: Owners) => Field[][]} */
function recordsIn(values, owners) {
  /** @param {Value} value */
  const students = (value) => new Set(fieldsOf(value).flatMap(({ text }) => owners(text))).size;

  /** Whether it holds several people, and is not one person's. @type {(value: Value, isListed: boolean) => boolean} */
  function isGroup(value, isListed) {
    const { children, isList } = value;
    if (!children) return false;
    if (isList) return !isListed || isTable(value) || students(value) > 1;
    if (isListed) return children.some((child) => isTable(child) && students(child) > 1);
    return isTable(value) || holdsTable(value) || students(value) > 1;
  }

  /** @type {(value: Value, isListed: boolean) => Field[][]} */
  function records(value, isListed) {
    const { children = [], isList = false, key, line } = value;
    if (!isGroup(value, isListed)) return [[{ key: "name", text: key, line }, ...fieldsOf(value)]];
    // What stands beside a group, such as the course's name, is nobody's.
    const inner = children.filter((child) => child.children);
    /** @param {Value} child */
    const isInnerGroup = (child) =>
      students(child) > 1 || ((child.isList || inner.length === 1) && holdsTable(child));
    const isWrapper = !isList && inner.some(isInnerGroup);
    return children
      .filter((child) => !isWrapper || students(child) || isInnerGroup(child))
      .flatMap((child) => records(child, !isWrapper));
  }
  return values.flatMap((value) => records(value, values.length > 1));
}

/** @type {(pasted: string, owners: Owners) => Field[][]} */
export function recordsOf(pasted, owners) {
  const text = pasted.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const values = valuesOf(text);
  return values ? recordsIn(values, owners) : rowsOf(text, owners);
}
