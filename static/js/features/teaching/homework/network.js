/** What the kinds of part that are about a network share: its drawing, and its weights in tables. */

import { html, nothing, svg } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { biasName, inOrder } from "../../../domain/scene/notation.js";
import { rowsOf } from "../../../domain/scene/scene.js";

/** @typedef {string[][]} Symbols The inputs', and then each layer's units'. */

const [WIDTH, ROW, RADIUS] = [320, 50, 17];

/** The units of the column `asked` stand out. @type {(symbols: Symbols, asked?: number) => unknown} */
export function networkFigure(symbols, asked) {
  const height = ROW * Math.max(2, ...symbols.map(({ length }) => length)) + 10;
  const places = symbols.map((units, column) =>
    units.map((_unit, row) => [
      30 + (column * (WIDTH - 60)) / (symbols.length - 1),
      height / 2 + (row - (units.length - 1) / 2) * ROW,
    ]),
  );
  const wires = places
    .slice(1)
    .flatMap((units, depth) =>
      units.flatMap((to) => places[depth].map((from) => `M${from}L${to}`)),
    );
  const units = places.flatMap((own, column) =>
    own.map(
      ([x, y], row) =>
        svg`<circle class=${column === asked ? "is-asked" : nothing} cx=${x} cy=${y} r=${RADIUS} /><text x=${x} y=${y + 4}>${symbols[column][row]}</text>`,
    ),
  );
  const label = _("A {shape} network", { shape: symbols.map(({ length }) => length).join("–") });
  return html`<svg class="network-figure" viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label=${label}><path d=${wires.join("")} />${units}</svg>`;
}

/** What each of a unit's parameters is called, in the sheet's notation. @type {(symbols: Symbols, depth: number, hasBias?: boolean) => string[]} */
function headingsOf(symbols, depth, hasBias = true) {
  const weights = symbols[depth].map((name) => _("from {name}", { name }));
  return hasBias ? inOrder([...weights, biasName()]) : weights;
}

/** Of a layer's parameters, unit by unit. @type {(symbols: Symbols, depth: number, hasBias?: boolean) => string[]} */
export const layerFields = (symbols, depth, hasBias) =>
  symbols[depth + 1].flatMap((unit) =>
    headingsOf(symbols, depth, hasBias).map((heading) => `${unit} ${heading}`),
  );

/** How many parameters each of a layer's units has. @type {(symbols: Symbols, depth: number) => number[]} */
export const unitSizes = (symbols, depth) =>
  symbols[depth + 1].map(() => symbols[depth].length + 1);

/** `cells` are in the order of `layerFields`, and may be missing. @type {(symbols: Symbols, depth: number, cells: unknown[], how?: {hasBias?: boolean, style?: string}) => unknown} */
export function layerTable(symbols, depth, cells, { hasBias, style = "" } = {}) {
  const [units, headings] = [symbols[depth + 1], headingsOf(symbols, depth, hasBias)];
  const rows = rowsOf(cells, units.length);
  return html`<div class="scrolls" tabindex="0"><table class="by-class">
    <thead><tr><th scope="col">${_("Unit")}</th>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${units.map(
      (unit, row) =>
        html`<tr><th scope="row">${unit}</th>${headings.map((_heading, i) => html`<td class=${style}>${rows[row][i]}</td>`)}</tr>`,
    )}</tbody>
  </table></div>`;
}

/** A list with an item for each parameter, cut into its layers. @type {<T>(symbols: Symbols, items: T[]) => T[][]} */
export function byLayer(symbols, items) {
  const rest = [...items];
  return symbols
    .slice(1)
    .map(({ length }, depth) => rest.splice(0, length * (symbols[depth].length + 1)));
}
