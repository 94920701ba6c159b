/** A practice problem as it is stated, and its table for a worksheet or an answer key. */

import { html, svg } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { formatNumber, formatVector } from "../../../domain/numbers/format.js";

/** @typedef {Schemas["PracticeProblem"]} Problem */

/** The grid runs from −3 to 3. In the drawing's units: a square's side, and the half width. */
const [LINES, UNIT, EDGE] = [[-3, -2, -1, 0, 1, 2, 3], 20, 76];
/** More than any problem needs, so that the rows give nothing away. */
const EPOCHS = [1, 2, 3, 4];

/** @param {Problem} problem */
const figure = ({
  x,
  y,
}) => html`<svg viewBox="${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}" role="img" aria-label=${_("The points on a grid")}>
  ${LINES.map((at) => svg`<path class=${at ? "grid" : "axis"} d="M${UNIT * at} ${-EDGE}V${EDGE}M${-EDGE} ${UNIT * at}H${EDGE}" />`)}
  <text x=${EDGE - 10} y="-3">x₁</text><text x="3" y=${8 - EDGE}>x₂</text>
  ${x.map(
    ([x1, x2], i) => svg`<g transform="translate(${UNIT * x1} ${-UNIT * x2})">
      ${y[i] ? svg`<circle class="blue" r="4" />` : svg`<path class="red" d="M0-5l5 8.5h-10Z" />`}
      <text x="5" y="-4">${i + 1}</text>
    </g>`,
  )}
</svg>`;

/** @param {Problem} problem */
export function statement(problem) {
  const { x, y, rate, tie, visits } = problem;
  const [w1, w2, b] = visits[0].before;
  const start = `w = ${formatVector([w1, w2])}, b = ${formatNumber(b)}`;
  const colours = [html`<b class="red">${_("red")}</b>`, html`<b class="blue">${_("blue")}</b>`];
  const atZero = {
    positive: _("A score of 0 predicts blue."),
    negative: _("A score of 0 predicts red."),
    mistake: _("A score of 0 is always a mistake."),
  }[tie];
  const values = { start, rate: `η\u00a0=\u00a0${rate}` };
  return html`<div class="statement">
    <div class="stack">
      <p>${_("Train a perceptron by hand. Visit the points in order, again and again, until a whole epoch has no mistake.")}</p>
      <ol data-testid="points">${x.map((place, i) => html`<li>${formatVector(place)} ${colours[y[i]]}</li>`)}</ol>
      <p>${_("Start from {start}, with learning rate {rate}.", values)}</p>
      <p>${_("A point’s score is w·x + b. Above 0 predicts blue, and below 0 red.")} <b>${atZero}</b></p>
      <p>${_("After a mistake, w ← w + η·d·x and b ← b + η·d, where d is +1 for a blue point and −1 for a red one.")}</p>
    </div>
    ${figure(problem)}
  </div>`;
}

/** @type {(cells: unknown[], isStrong?: boolean) => unknown} */
export const row = (cells, isStrong) =>
  html`<tr class=${isStrong ? "strong" : ""}>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;

/** @param {Schemas["Visit"]} visit */
export const isUpdate = ({ before, after }) => String(before) !== String(after);

/** @param {Schemas["Visit"]} visit */
function workedRow(visit) {
  const { epoch, x, d, score, after } = visit;
  const verdict = isUpdate(visit) ? _("yes") : _("no");
  const weights = after.map((value) => formatNumber(value));
  const cells = [epoch, formatVector(x), d > 0 ? "+1" : "−1", formatNumber(score), verdict];
  return row([...cells, ...weights], isUpdate(visit));
}

/** @type {(problem: Problem, isKey: boolean) => unknown} */
export function sheetTable({ x, visits }, isKey) {
  const headings = [_("Epoch"), _("Point"), "d", _("Score"), _("Mistake?"), "w₁", "w₂", "b"];
  const blank = EPOCHS.flatMap((epoch) =>
    x.map((place) => row([epoch, formatVector(place), ...Array(6).fill("")])),
  );
  return html`<table class="working-out" data-testid="sheet">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${isKey ? visits.map(workedRow) : blank}</tbody>
  </table>`;
}
