/** A point with no label: it is scored and shown, but never added. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { computed, effect, signal } from "../../../../vendor/signals.js";
import { circle, drawText, strokePath } from "../../../canvas/shapes.js";
import { UserError } from "../../../domain/errors.js";
import { _, ngettext, rich } from "../../../domain/i18n.js";
import { coordinateSchema, readTypedNumber } from "../../../domain/numbers/parse.js";
import { classNames, columnNames, labelText } from "../../../domain/scene/symbols.js";
import { formatFor, inColour } from "../../../models/shared/phrases.js";
import { labels } from "../../../state/editing/display.js";
import { replacements } from "../../../state/editing/history.js";
import { returnedModel, scene } from "../../../state/run/player.js";
import { palette } from "../../../ui/theme.js";
import { isProjected } from "../plane/projection.js";
import { camera } from "../plane/viewport.js";

const typed = signal("");

// It leaves with the points that it was typed for.
effect(() => {
  replacements.value;
  typed.value = "";
});

/** The point, or what is wrong with the text. */
const probe = computed(() => {
  const names = columnNames(scene.value);
  const parts = typed.value
    .normalize("NFKC")
    .replace(/\s*\/\s*/g, "/")
    .split(/[\s,;、()[\]]+/)
    .filter(Boolean);
  if (!parts.length) return "";
  if (parts.length !== names.length)
    return ngettext("Type {n} number.", "Type {n} numbers, with commas between.", names.length);
  try {
    return parts.map((text, i) => readTypedNumber(text, coordinateSchema(), names[i]));
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
});

/** @param {number[]} x */
function verdict(x) {
  const model = returnedModel.value;
  const [prediction, score] = [model.predict(x), html`<b>${formatFor(model)(model.score(x))}</b>`];
  if (!prediction) return rich("It scores {score}, which is undecided.", { score });
  const y = Number(prediction > 0);
  const values = {
    score,
    name: inColour(y, classNames(scene.value)[y]),
    label: labelText(y, labels.value),
  };
  return rich("It scores {score}, so it is {name} (ŷ = {label}).", values);
}

export const probeField = () => html`<label class="field">
    <span>${_("Classify a point without adding it")}</span>
    <input type="text" autocomplete="off" spellcheck="false" placeholder=${columnNames(scene.value).join(", ")} .value=${typed.value}
      @input=${(/** @type {import("../../../ui/fields.js").InputChange} */ { target }) => Object.assign(typed, { value: target.value })} />
  </label>
  <p role="status" data-testid="probe">${typeof probe.value === "string" ? probe.value || nothing : verdict(probe.value)}</p>`;

/** @param {CanvasRenderingContext2D} ctx */
export function drawProbe(ctx) {
  if (typeof probe.value === "string" || isProjected.value) return;
  const [pixel, { ink, surface }] = [camera.value.toPixel(probe.value), palette.value];
  ctx.beginPath();
  circle(ctx, pixel, 9);
  ctx.fillStyle = surface;
  ctx.fill();
  strokePath(ctx, ink, 1.5, [3, 2]);
  drawText(ctx, "?", pixel, { colour: ink, font: "600 12px" });
}
