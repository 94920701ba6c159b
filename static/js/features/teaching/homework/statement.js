/** An exercise as it is stated, and its table of steps. */

import "../../../models/others.js";
import { html, nothing } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { formatInFull, formatVector } from "../../../domain/numbers/format.js";
import { arePlain } from "../../../domain/scene/features.js";
import { inNotation, plusBias } from "../../../domain/scene/notation.js";
import { seesColumns } from "../../../domain/scene/setup.js";
import { featureNames, labelText, parameterNames } from "../../../domain/scene/symbols.js";
import { PRESENTERS } from "../../../models/presenters.js";
import { colourName, inputSymbol } from "../../../models/shared/phrases.js";
import { lineOf } from "./sheets.js";

/** @import { Assignment } from "../../../domain/links/exercise-link.js" */
/** @import { Sheet } from "./sheets.js" */

/** As far as the student is asked to round. @type {(sheet: Sheet, value: number) => string} */
export const written = ({ places }, value) =>
  formatInFull(places === null ? value : Number(value.toFixed(places)) + 0);

/** A point, with what the model sees of it where that differs. @type {(sheet: Sheet, row: number) => string} */
export function pointText(sheet, row) {
  const place = formatVector(sheet.x[row], formatInFull);
  if (seesColumns(sheet.setup)) return place;
  const inputs = lineOf(sheet, sheet.start)
    .inputs(sheet.x[row])
    .map((value) => Number(value.toFixed(6)) + 0);
  return `${place}, ${inputSymbol(sheet.setup)} = ${formatVector(inputs, formatInFull)}`;
}

/** @type {(assignment: Assignment, sheet: Sheet) => unknown} */
export function rule({ labels }, sheet) {
  const { setup, scene, places, start } = sheet;
  const { title, explainRule, keptName } = PRESENTERS[setup.model];
  const [_pick, _score, reading, update] = explainRule(scene, lineOf(sheet, start), labels);
  const values = inNotation(start);
  const from = parameterNames(setup)
    .map((name, i) => `${name}\u00a0=\u00a0${formatInFull(values[i])}`)
    .join(", ");
  const [sum, rate] = [
    `w·${inputSymbol(setup)} ${plusBias()}`,
    `η\u00a0=\u00a0${formatInFull(setup.learning_rate)}`,
  ];
  return html`<div class="rule stack tight" data-testid="rule">
    <p><b>${title}</b> · ${_("Start from {start}, with learning rate {rate}.", { start: from, rate })}</p>
    <p>${_("A point’s score is {sum}.", { sum })} ${reading}</p>
    <div class="formulas">${update}</div>
    ${setup.standardise ? html`<p>${_("z is the point with each column standardised.")}</p>` : nothing}
    ${arePlain(setup.features) ? nothing : html`<p>φ = (${featureNames(setup).join(", ")})</p>`}
    ${keptName ? html`<p>${_("Give the current weights, not those that the model keeps beside them.")}</p>` : nothing}
    ${setup.rule === "batch" ? html`<p>${_("Score every point with the same weights, and add all the changes up into one step.")}</p>` : nothing}
    <p>${places === null ? _("Give exact answers, as decimals or fractions.") : _("Round your answers to {n} decimal places.", { n: places })}</p>
  </div>`;
}

/** @type {(assignment: Assignment, sheet: Sheet) => unknown} */
export const pointList = ({ labels }, sheet) =>
  html`<ol class="point-list" data-testid="points">${sheet.y.map((y, row) => html`<li>${pointText(sheet, row)} ${colourName(y)}, y = ${labelText(y, labels)}</li>`)}</ol>`;

/** Each step, with the weights that `lines` has for it, and the scores if it is the key. @type {(sheet: Sheet, lines: number[][], isKey?: boolean) => unknown} */
export function stepTable(sheet, lines, isKey = false) {
  const names = parameterNames(sheet.setup);
  const hasScores = isKey && sheet.setup.rule === "online";
  const headings = [_("No."), _("Epoch"), _("Point"), ...(hasScores ? [_("Score")] : []), ...names];
  const rows = sheet.questions.map(({ epoch, rows, key }, step) => {
    const values = lines[step]
      ? inNotation(lines[step]).map((value) =>
          isKey ? written(sheet, value) : formatInFull(value),
        )
      : names.map(() => "");
    const score = hasScores && key ? [written(sheet, key.scores[0])] : [];
    return [
      step + 1,
      epoch,
      sheet.setup.rule === "batch" ? _("all") : rows[0] + 1,
      ...score,
      ...values,
    ];
  });
  return html`<div class="scrolls" tabindex="0"><table class="working-out" data-testid="sheet">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}
