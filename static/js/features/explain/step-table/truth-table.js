/** For a logic gate: its truth table, live, with outputs that can be clicked. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { computed } from "../../../../vendor/signals.js";
import { _ } from "../../../domain/i18n.js";
import { formatNumber } from "../../../domain/numbers/format.js";
import { hasManyClasses } from "../../../domain/scene/classes.js";
import { AXES, labelText } from "../../../domain/scene/symbols.js";
import { classTag, nameOf } from "../../../models/classes/phrases.js";
import { relabelPoint } from "../../../state/editing/actions.js";
import { labels } from "../../../state/editing/display.js";
import { moment, scene } from "../../../state/run/player.js";
import { hasControl } from "../../../state/screen/controls.js";
import { highlight, hovered } from "../../../state/screen/selection.js";
import { marker } from "../../../ui/icons.js";

/** A gate's four inputs, binary and bipolar. */
const INPUTS = [0, -1].map((off) => [`${off},${off}`, `${off},1`, `1,${off}`, "1,1"]);

/** The 16 functions, in the order of their outputs read as a binary number. */
const NAMES = [
  _("always 0"),
  _("AND"),
  _("x₁ AND NOT x₂"),
  _("x₁"),
  _("x₂ AND NOT x₁"),
  _("x₂"),
  _("XOR"),
  _("OR"),
  _("NOR"),
  _("XNOR"),
  _("NOT x₂"),
  _("x₁ OR NOT x₂"),
  _("NOT x₁"),
  _("x₂ OR NOT x₁"),
  _("NAND"),
  _("always 1"),
];

/** @type {(outputs: number[]) => string} */
export const gateName = (outputs) =>
  NAMES[outputs.reduce((number, output) => 2 * number + output, 0)];

/** The index of each row's point, if the points are the four inputs of a gate. */
export const gate = computed(() => {
  const { points } = scene.value;
  if (points.length !== 4) return null;
  const places = points.map(({ x }) => String(x));
  const matches = INPUTS.map((inputs) => inputs.map((input) => places.indexOf(input)));
  return matches.find((indices) => !indices.includes(-1)) ?? null;
});

/** @type {(index: number) => unknown} */
function row(index) {
  const { x, y } = scene.value.points[index];
  const guess = moment.value.model.classOf(x);
  const isMany = hasManyClasses(scene.value.settings);
  /** @param {number} each */
  const label = (each) => (isMany ? classTag(each) : labelText(each, labels.value));
  const [x1, x2] = x.map((value) => formatNumber(value));
  const name = _("Output for {x1}, {x2}", { x1, x2 });
  return html`<tr class=${hovered.value === index ? "marked" : ""} @pointerenter=${highlight(index)} @pointerleave=${highlight(null)}>
    <td>${x1}</td><td>${x2}</td>
    <td>
      <button aria-label=${isMany ? `${name}: ${nameOf(y)}` : name} aria-pressed=${isMany ? nothing : y === 1} ?disabled=${!hasControl("tools")} @click=${() => relabelPoint(index)}>
        ${isMany ? nothing : marker(y)}${label(y)}
      </button>
    </td>
    <td>${guess < 0 ? _("undecided") : label(guess)}</td>
    <td>${guess === y ? "" : html`<b>${_("wrong")}</b>`}</td>
  </tr>`;
}

/** @type {(indices: number[]) => unknown} */
export function truthTable(indices) {
  const name = gateName(indices.map((index) => scene.value.points[index].y));
  const caption = hasManyClasses(scene.value.settings)
    ? _("Click an output to change its class.")
    : _("This is {name}. Click an output to change it.", { name });
  const headings = [
    ...AXES,
    _("Output y"),
    moment.value.model.kept ? _("ŷ now") : _("Predicted ŷ"),
  ];
  return html`<p class="caption">${caption}</p>
    <table class="fixed-table truth" data-testid="truth-table">
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}<td></td></tr></thead>
      <tbody>${indices.map(row)}</tbody>
    </table>`;
}
