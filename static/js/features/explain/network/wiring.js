/** Wiring a network by hand: a unit's weights as fields, and each threshold unit as a logic gate. */

import { html, keyed, nothing } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { formatNumber } from "../../../domain/numbers/format.js";
import { coordinateSchema } from "../../../domain/numbers/parse.js";
import { biasName, inOrder, shownBias } from "../../../domain/scene/notation.js";
import { AXES, labelText, numbered } from "../../../domain/scene/symbols.js";
import { ClassNetwork } from "../../../models/classes/network.js";
import { briefTag } from "../../../models/classes/phrases.js";
import { unitName } from "../../../models/mlp/presenter.js";
import { chooseStart } from "../../../state/editing/actions.js";
import { labels } from "../../../state/editing/display.js";
import { scene } from "../../../state/run/player.js";
import { isEmbedded } from "../../../state/screen/controls.js";
import { numberField } from "../../../ui/fields.js";
import { names } from "../classes/classes.js";
import { gate, gateName } from "../step-table/truth-table.js";

/** @import { Part } from "../../../state/screen/diagram.js" */
/** @typedef {import("../../../models/mlp/model.js").MLP | ClassNetwork} Network */

const MOST_TABLED = 5;

/** @type {(network: Network, depth: number, row: number) => string} */
export function nameOfUnit(network, depth, row) {
  if (!(network instanceof ClassNetwork)) return unitName(network, depth, row);
  return depth < network.settings.hidden.length
    ? unitName(network, depth, row)
    : _("the output for {name}", { name: names.value[row] });
}

/** The run starts over from this network, with the typed value in it. @type {(network: Network, weight: Part & {input: number}, label: string) => unknown} */
export function weightField({ layers }, { layer, unit, input }, label) {
  const own = layers[layer][unit];
  const isBias = input === own.weights.length;
  /** @param {number} value */
  const set = (value) =>
    chooseStart({
      layers: layers.flat().flatMap((each) => {
        const values = [...each.weights, each.bias];
        return each === own ? values.with(input, isBias ? shownBias(value) : value) : values;
      }),
    });
  const value = isBias ? shownBias(own.bias) : own.weights[input];
  return numberField({
    label,
    value: Number(value.toPrecision(6)),
    schema: coordinateSchema(),
    set,
  });
}

/** @type {(network: Network, layer: number, unit: number) => unknown} */
export function unitFields(network, layer, unit) {
  const weights = network.layers[layer]?.[unit]?.weights;
  if (!weights || isEmbedded) return nothing;
  const labels = [...weights.map((_weight, i) => numbered("w", i + 1)), biasName()];
  const fields = labels.map((label, input) => weightField(network, { layer, unit, input }, label));
  const label = _("Weights of {unit}", { unit: nameOfUnit(network, layer, unit) });
  return keyed(
    label,
    html`<div class="unit-fields numbers" role="group" aria-label=${label}>${inOrder(fields)}</div>`,
  );
}

/** For threshold units on a gate's four inputs. A row for each unit keeps it narrow. @param {Network} network */
export function unitTables(network) {
  const { activation, hidden } = network.settings;
  if (activation !== "step" || !gate.value || hidden.length > 1 || hidden[0] > MOST_TABLED)
    return nothing;
  const places = gate.value.map((index) => scene.value.points[index].x);
  /** @type {(name: unknown, texts: unknown[], outputs?: number[]) => unknown} */
  const row = (name, texts, outputs) =>
    html`<tr><th scope="row">${name}${outputs ? html`<b>${gateName(outputs)}</b>` : nothing}</th>${texts.map((text) => html`<td>${text}</td>`)}</tr>`;
  const inputs = AXES.map((axis, i) =>
    row(
      axis,
      places.map((x) => formatNumber(x[i])),
    ),
  );
  // A hidden unit gives 0 or 1 however the classes are written: the next sum takes those numbers.
  const units = network.layers[0].map((_unit, i) => {
    const outputs = places.map((x) => network.forward(x)[1][i]);
    return row(numbered("h", i + 1), outputs, outputs);
  });
  const classes = places.map((x) => network.classOf(x));
  const outputs = classes.map((y) => Number(y > 0));
  const predictions =
    network instanceof ClassNetwork
      ? row(
          "ŷ",
          classes.map((y) => (y < 0 ? "·" : briefTag(y))),
        )
      : row(
          "ŷ",
          outputs.map((y) => labelText(y, labels.value)),
          outputs,
        );
  return html`<table class="unit-table" data-testid="unit-table">
    <tbody>${inputs}</tbody>
    <tbody>${units}</tbody>
    <tbody>${predictions}</tbody>
  </table>`;
}
