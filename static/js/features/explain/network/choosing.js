/** Choosing a unit or a weight in the diagram, and typing its value. */

import { html, keyed, nothing } from "../../../../vendor/lit-html.js";
import { coordinateSchema } from "../../../domain/numbers/parse.js";
import { changePoint, fit } from "../../../state/editing/actions.js";
import { moment, seek } from "../../../state/run/player.js";
import { hasControl, isEmbedded } from "../../../state/screen/controls.js";
import { choice, chosen } from "../../../state/screen/diagram.js";
import { numberField } from "../../../ui/fields.js";
import { element } from "../../../ui/mount.js";
import { nameOf, step, UPDATE } from "./step.js";
import { unitFields, weightField } from "./wiring.js";

/** @import { Part } from "../../../state/screen/diagram.js" */

/** @param {Part} part */
export const isChosen = ({ layer, unit, input }) =>
  chosen.value?.layer === layer && chosen.value.unit === unit && chosen.value.input === input;

/** @param {string} selector */
const find = (selector) =>
  /** @type {HTMLInputElement | null} */ (element("network-view").querySelector(selector));

/** A click, Enter or Space chooses it. A double click, or the start of a number, also goes to its field. @type {(part: Part) => (event: Event) => void} */
export const choosing = (part) => (event) => {
  const key = event instanceof KeyboardEvent && !event.ctrlKey && !event.metaKey ? event.key : "";
  const types = event.type === "dblclick" || /^[\d.−-]$/.test(key);
  const presses = event.type === "click" || key === "Enter" || key === " ";
  if (!types && !presses) return;
  event.stopPropagation();
  if (presses) event.preventDefault();
  choice.value = part;
  const field = types ? find(".typing input") : null;
  field?.focus();
  field?.select();
};

/** Enter and Escape lead back to the diagram, where Tab goes on to the next weight. @param {KeyboardEvent & {target: Element}} event */
function leave({ key, target }) {
  if (key === "Escape" || (key === "Enter" && !target.ariaInvalid))
    find("[aria-pressed=true].part")?.focus();
}

/** @param {Part} part */
function fieldsOf(part) {
  const { network, index, point } = step.value;
  const { layer, unit, input } = part;
  if (isEmbedded) return nothing;
  if (input !== null) return weightField(network, { ...part, input }, nameOf(part));
  if (layer >= 0) return unitFields(network, layer, unit);
  // Features and standardised inputs are worked out from the point.
  const { features, standardise } = network.settings;
  if (index === undefined || features || standardise || !hasControl("tools")) return nothing;
  return numberField({
    label: nameOf(part),
    value: point.x[unit],
    schema: coordinateSchema(),
    set: (value) => {
      // The run learns on from the weights that the diagram starts from.
      if (step.value.stage === UPDATE) seek({ step: moment.value.step - 1, visit: null });
      changePoint(index, { x: point.x.with(unit, value) });
      fit();
    },
  });
}

/** The chosen part's fields. They hold the values from before the step, which its arithmetic starts from. @param {Part} part */
export function typing(part) {
  const fields = fieldsOf(part);
  if (fields === nothing) return html`<p class="muted">${nameOf(part)}</p>`;
  return keyed(nameOf(part), html`<div class="typing" @keydown=${leave}>${fields}</div>`);
}
