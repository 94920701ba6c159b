/** The start of three classes or more: a row of weights and a bias for each. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { config } from "../../../domain/config.js";
import { keepClasses } from "../../../domain/editing/classes.js";
import { _ } from "../../../domain/i18n.js";
import { formatOpening } from "../../../domain/numbers/format.js";
import { coordinateSchema } from "../../../domain/numbers/parse.js";
import { classesIn, hasManyClasses } from "../../../domain/scene/classes.js";
import { fromNotation, inNotation } from "../../../domain/scene/notation.js";
import { LABELS } from "../../../domain/scene/setting-names.js";
import { classNames, parameterNames } from "../../../domain/scene/symbols.js";
import { initialMatrix } from "../../../models/classes/linear-machine.js";
import { chooseStart } from "../../../state/editing/actions.js";
import { dispatch } from "../../../state/editing/history.js";
import { scene, setup } from "../../../state/run/player.js";
import { numberInput, selectField } from "../../../ui/fields.js";
import { marker } from "../../../ui/icons.js";

/** Each class's weights, and then its bias. */
function startRows() {
  const { weights, bias } = initialMatrix(setup.value);
  return weights.map((row, y) => [...row, bias[y]]);
}

/** As settings. */
export const startMatrix = (rows = startRows()) => ({
  weights: rows.flatMap((row) => row.slice(0, -1)),
  bias: 0,
  biases: rows.map((row) => row[row.length - 1]),
});

export const matrixSummary = () =>
  startRows().map(
    (row, y) => html`<span class="start-row">${marker(y)}${formatOpening(inNotation(row))}</span>`,
  );

export function typedMatrix() {
  const [rows, symbols, names] = [
    startRows(),
    parameterNames(setup.value),
    classNames(scene.value),
  ];
  /** @type {(y: number, written: number[], column: number) => unknown} */
  const cell = (y, written, column) =>
    numberInput({
      label: _("{symbol} of {name}", { symbol: symbols[column], name: names[y] }),
      value: written[column],
      schema: coordinateSchema(),
      set: (value) =>
        chooseStart(startMatrix(rows.with(y, fromNotation(written.with(column, value))))),
    });
  return html`<div class="start-matrix"><table aria-label=${LABELS.weights}>
    <tr><td></td>${symbols.map((symbol) => html`<th scope="col">${symbol}</th>`)}</tr>
    ${rows.map(inNotation).map(
      (written, y) => html`<tr>
        <th scope="row" title=${names[y]} aria-label=${names[y]}>${marker(y)}</th>
        ${symbols.map((_symbol, column) => html`<td>${cell(y, written, column)}</td>`)}
      </tr>`,
    )}
  </table></div>`;
}

/** A class needs no points in order to have weights. */
export function classCountMenu() {
  const [{ settings }, fewest] = [scene.value, classesIn(scene.value)];
  if (!hasManyClasses(settings)) return nothing;
  const { maximum = 0 } = config().settings.class_count;
  const counts = Array.from({ length: maximum + 1 }, (_none, count) => count).slice(fewest);
  return selectField({
    label: LABELS.class_count,
    value: settings.class_count,
    options: counts.map((count) => [count, String(count)]),
    choose: (count) => dispatch(keepClasses(count > fewest ? count : 2)),
  });
}
