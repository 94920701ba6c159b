/** Wiring a network by hand: a unit's weights as fields, and each threshold unit as a logic gate. */

import { html, keyed, nothing } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { coordinateSchema } from "../../../domain/numbers/parse.js";
import { biasName, inOrder, shownBias } from "../../../domain/scene/notation.js";
import { AXES, numbered } from "../../../domain/scene/symbols.js";
import { unitName } from "../../../models/mlp/presenter.js";
import { chooseStart } from "../../../state/editing/actions.js";
import { isEmbedded } from "../../../state/screen/controls.js";
import { numberField } from "../../../ui/fields.js";
import { gate, gateName } from "../step-table/truth-table.js";

/** @import { MLP } from "../../../models/mlp/model.js" */

const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];
const MOST_TABLED = 5;

/** The run starts over from the network on show, with the typed value in it. @type {(network: MLP, depth: number, row: number) => unknown} */
export function unitFields(network, depth, row) {
  const { layers } = network;
  const unit = layers[depth]?.[row];
  if (!unit || isEmbedded) return nothing;
  /** @type {(changes: Partial<typeof unit>) => void} */
  const change = (changes) =>
    chooseStart({
      layers: layers
        .flat()
        .map((each) => (each === unit ? { ...unit, ...changes } : each))
        .flatMap(({ weights, bias }) => [...weights, bias]),
    });
  /** @type {(label: string, value: number, set: (value: number) => void) => unknown} */
  const field = (label, value, set) =>
    numberField({ label, value: Number(value.toPrecision(6)), schema: coordinateSchema(), set });
  const fields = inOrder([
    ...unit.weights.map((weight, i) =>
      field(numbered("w", i + 1), weight, (value) =>
        change({ weights: unit.weights.with(i, value) }),
      ),
    ),
    field(biasName(), shownBias(unit.bias), (value) => change({ bias: shownBias(value) })),
  ]);
  const label = _("Weights of {unit}", { unit: unitName(network, depth, row) });
  return keyed(
    label,
    html`<div class="unit-fields" role="group" aria-label=${label}>${fields}</div>`,
  );
}

/** For threshold units on a gate's four inputs. @param {MLP} network */
export function unitTables(network) {
  const { activation, hidden } = network.settings;
  if (activation !== "step" || !gate.value || hidden.length > 1 || hidden[0] > MOST_TABLED)
    return nothing;
  const rows = CORNERS.map((x) => [...network.forward(x)[1], Number(network.predict(x) > 0)]);
  const headings = rows[0].map((_output, unit) => {
    const name = unit < hidden[0] ? numbered("h", unit + 1) : "ŷ";
    return html`${name}<br /><b>${gateName(rows.map((outputs) => outputs[unit]))}</b>`;
  });
  return html`<table class="fixed-table unit-table" data-testid="unit-table">
    <thead><tr>${[...AXES, ...headings].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${CORNERS.map((x, i) => html`<tr>${[...x, ...rows[i]].map((value) => html`<td>${value}</td>`)}</tr>`)}</tbody>
  </table>`;
}
