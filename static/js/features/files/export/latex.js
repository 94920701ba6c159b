/** Writes a table as a whole LaTeX document, which any engine compiles and A4 paper holds. */

import { DECIMAL_TEXT } from "../../../domain/numbers/decimal.js";
import { oneLine } from "./table-formats.js";

/** In points, at the document's 8 pt: the widths of the text, of a digit, and between two columns. */
const [UPRIGHT, SIDEWAYS, DIGIT, GAP] = [510, 755, 4.25, 8];

/** In digits. Anything longer is broken over lines. */
const [LONGEST_NUMBER, LONGEST_WORD] = [40, 16];

/** The columns that say which step a row is. They are repeated in each part of a wide table. */
const KEYS = 3;

/** @type {(chars: string, commands: string, write: (command: string) => string) => string[][]} */
const table = (chars, commands, write) =>
  [...chars].map((char, i) => [char, write(commands.split(" ")[i])]);

/** @type {Record<string, string>} */
const TEX = Object.fromEntries([
  ...table("#%&{}_", "# % & { } _", (char) => `\\${char}`),
  ...table("[*", "[ *", (char) => `{${char}}`),
  ...table('–—‘’“”"…·', "-- --- ` ' `` '' '' ... $\\cdot$", String),
  ...table(
    "\\~^<>|",
    "backslash asciitilde asciicircum less greater bar",
    (name) => `\\text${name}{}`,
  ),
  ...table("ßæÆœŒøØıłŁ", "ss ae AE oe OE o O i l L", (name) => `\\${name}{}`),
  ...table(
    "$−°±×÷≤≥≠≈√∞→ŷ",
    "\\$ - ^\\circ \\pm \\times \\div \\le \\ge \\ne \\approx \\surd \\infty \\to \\hat{y}",
    (math) => `$${math}$`,
  ),
  ...table(
    "αβγδεζηθικλμµνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ",
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu mu nu xi pi rho sigma tau upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega",
    (name) => `$\\${name}$`,
  ),
  ...table("₀₁₂₃₄₅₆₇₈₉", "0 1 2 3 4 5 6 7 8 9", (digit) => `$_${digit}$`),
  ...table("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0 1 2 3 4 5 6 7 8 9 -", (digit) => `$^${digit}$`),
  ...table("⁽⁾", "( )", (bracket) => `$^${bracket}$`),
]);

/** @type {Record<string, string>} */
const ACCENTS = Object.fromEntries(
  table(
    "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
    "` ' ^ ~ = u . \" r H v c",
    String,
  ),
);

/** Null if LaTeX's own fonts lack it. @type {(char: string) => string | null} */
function texLetter(char) {
  if (char in TEX || /[ -~]/.test(char)) return TEX[char] ?? char;
  const [, letter, accent] = char.normalize("NFD").match(/^([a-z])(.)$/i) ?? [];
  return ACCENTS[accent] ? `\\${ACCENTS[accent]}{${letter}}` : null;
}

/** In digits, and never too little. @type {(text: string) => number} */
const widthOf = (text) =>
  [...text].reduce((sum, char) => sum + (/[\d.a-ln-vx-z(),₀-₉ ]/.test(char) ? 1.12 : 2.1), 0);

/** @type {(text: string) => string} */
const texText = (text) =>
  text
    .split(" ")
    .map((word) =>
      [...word]
        .map((char) => texLetter(char) ?? char)
        .join(widthOf(word) > LONGEST_WORD ? "\\allowbreak{}" : ""),
    )
    .join(" ");

/** @type {(text: string) => string} */
function texNumber(text) {
  const [digits, exponent] = text.split(/e\+?/i);
  const broken = digits.length > 24 ? digits.replace(/\d{10}/g, "$&\\allowbreak") : digits;
  return `$${broken}${exponent ? `{\\times}10^{${exponent}}` : ""}$`;
}

/** @type {(cell: string, standIn: (text: string) => string) => {tex: string, width: number}} */
function typeset(cell, standIn) {
  if (DECIMAL_TEXT.test(cell)) {
    const width = cell.length + Number(/^[-+]/.test(cell)) + 4 * Number(/e/i.test(cell));
    return { tex: texNumber(cell), width: Math.min(width, LONGEST_NUMBER) };
  }
  const text = oneLine(cell).normalize("NFC");
  const plain = [...text].every(texLetter) ? text : [...standIn(cell)].filter(texLetter).join("");
  const words = `${text} ${plain}`.split(" ").map(widthOf);
  return {
    tex: plain === text ? texText(text) : `\\either{${texText(text)}}{${texText(plain)}}`,
    width: Math.min(Math.max(...words, widthOf(text) / 2.5), LONGEST_WORD),
  };
}

/** The columns of each part of the table. @type {(widths: number[]) => number[][]} */
function partsOf(widths) {
  const keys = [...widths.keys()].slice(0, KEYS);
  const parts = [[...keys]];
  for (let column = KEYS; column < widths.length; column++) {
    const taken = parts[parts.length - 1].reduce((sum, each) => sum + widths[each] + GAP, GAP);
    if (taken + widths[column] > SIDEWAYS) parts.push([...keys]);
    parts[parts.length - 1].push(column);
  }
  return parts;
}

const CHINESE = String.raw`% XeLaTeX and LuaLaTeX with ctex print the first form of a name, and pdfLaTeX the second.
\usepackage{iftex}
\newcommand{\either}[2]{#2}
\ifpdftex\else\IfFileExists{ctex.sty}{\usepackage[scheme=plain]{ctex}\renewcommand{\either}[2]{##1}}{}\fi`;

/** The rows as a table of their own, without the columns that they leave empty. @type {(headings: string[], body: string[][]) => string[][]} */
function section(headings, body) {
  const isUsed = headings.map((_name, column) => column < KEYS || body.some((row) => row[column]));
  return [headings, ...body].map((row) => row.filter((_cell, column) => isUsed[column]));
}

/** @type {(rows: string[][], standIn: (text: string) => string) => {tables: string[], isWide: boolean}} */
function layOut(rows, standIn) {
  const cells = rows.map((row) => row.map((cell) => typeset(cell, standIn)));
  const widths = rows[0].map((_name, column) =>
    Math.ceil(DIGIT * cells.reduce((most, row) => Math.max(most, row[column].width), 2)),
  );
  const tables = partsOf(widths).map((columns) => {
    const [headings, ...body] = cells.map(
      (row) => `${columns.map((column) => row[column].tex).join(" & ")} \\\\`,
    );
    const format = columns.map((column) => `R{${widths[column]}pt}`).join("");
    return [
      `\\begin{longtable}{${format}}`,
      headings,
      "\\hline\\endhead",
      ...body,
      "\\end{longtable}",
    ].join("\n");
  });
  return { tables, isWide: widths.reduce((sum, width) => sum + width + GAP, 0) > UPRIGHT };
}

/**
 * `standIn` words a text that LaTeX's own fonts cannot print. A second table begins at the row `breakAt`.
 * @type {(rows: string[][], standIn: (text: string) => string, breakAt?: number) => string}
 */
export function latex(rows, standIn, breakAt) {
  const sections = breakAt
    ? [rows.slice(1, breakAt), rows.slice(breakAt)].map((body) => section(rows[0], body))
    : [rows];
  const laidOut = sections.map((each) => layOut(each, standIn));
  const tables = laidOut.flatMap((each) => each.tables);
  const isWide = laidOut.some((each) => each.isWide);
  return [
    "\\documentclass{article}",
    `\\usepackage[a4paper,margin=15mm,includefoot${isWide ? ",landscape" : ""}]{geometry}`,
    "\\usepackage{array,longtable}",
    ...(tables.some((text) => text.includes("\\either{")) ? [CHINESE] : []),
    "\\newcolumntype{R}[1]{>{\\raggedleft\\arraybackslash}p{#1}}",
    `\\setlength{\\tabcolsep}{${GAP / 2}pt}`,
    "\\begin{document}",
    "\\footnotesize",
    ...tables,
    "\\end{document}\n",
  ].join("\n");
}
