/** What is written over the plot: the boundary's equation and the hovered point. */
import { html, nothing } from "../../../vendor/lit-html.js";
import { _ } from "../../i18n.js";
import { hasPlainWeights } from "../../models/models.js";
import { formatInFull, formatNumber, formatVector } from "../../numbers/format.js";
import { moment, scene } from "../../run/player.js";
import { keptTally, tally } from "../../run/tally.js";
import { look } from "../models/looks.js";
import { hovered } from "../selection.js";
import { outlineOf } from "./boundary.js";
import { camera } from "./camera.js";
import { isLifted, liftControls } from "./lift.js";

/** @typedef {import("../../models/classifier.js").Classifier} Classifier */

/** @type {(model: Classifier, cause: string) => string} */
function whyNoBoundary(model, cause) {
  const side = model.predict([0, 0]);
  const values = {
    cause,
    nothing: hasPlainWeights(model.settings) ? _("No line") : _("No boundary"),
    score: formatNumber(model.score([0, 0])),
    colour: side > 0 ? _("blue") : _("red"),
  };
  return side
    ? _("{nothing} while {cause}: every score is {score}, so all is {colour}.", values)
    : _("{nothing} while {cause}: every score is 0, a mistake.", values);
}

/** @type {(model: Classifier, name: string, format: Parameters<typeof look.value.equation>[1]) => unknown} */
function equation(model, name, format) {
  const cause = look.value.whyBlank(model);
  const text =
    cause && !model.kept && name === "equation"
      ? whyNoBoundary(model, cause)
      : cause || look.value.equation(model, format);
  const hidden = !cause && !isLifted.value && !outlineOf(camera.value, model).inSight;
  return html`<span data-testid=${name} data-exact=${look.value.equation(model, formatInFull).replaceAll("\u00a0", " ")}>
    ${text}${hidden ? html` <span class="muted">${_("(out of view)")}</span>` : nothing}
  </span>`;
}

/** @type {(swatch: string, name: string | undefined, wrong: number) => unknown} */
const key = (swatch, name, wrong) =>
  html`<span class="unbroken"><span class="swatch ${swatch}"></span>${name}</span>
    <b class="unbroken" data-testid="${swatch}-wrong">${_("{n} wrong", { n: wrong })}</b>`;

function boundaryCaption() {
  const { model } = moment.value;
  const { whyBlank, aside, keptName } = look.value;
  if (whyBlank(model) && !scene.value.points.length) return nothing;
  const main = equation(model, "equation", formatNumber);
  if (!model.kept || !keptTally.value) {
    const more = !whyBlank(model) && aside?.(model);
    return html`<div class="equation">${main}${more ? html`<p class="muted" data-testid="aside">${more}</p>` : nothing}</div>`;
  }
  return html`<div class="equation pair">
    ${key("ink", _("now"), tally.value.training.wrong)} ${main}
    ${key("third", keptName, keptTally.value.training.wrong)}
    ${equation(model.kept, "kept-equation", (value) => formatNumber(value, 7, 4))}
  </div>`;
}

function pointCaption() {
  const index = hovered.value ?? -1;
  const point = scene.value.points[index];
  if (!point || isLifted.value || !camera.value.shows(point.x)) return nothing;
  const [left, top] = camera.value.toPixel(point.x);
  const values = { n: index + 1, place: formatVector(point.x) };
  const style = `left: ${left}px; top: ${top + (top < 60 ? 22 : -46)}px; translate: ${(-100 * left) / camera.value.width}%`;
  return html`<p class="tip" .style=${style}>
    ${point.test ? _("Test point {n} at {place}", values) : _("Point {n} at {place}", values)}
  </p>`;
}

export const captions = () => [boundaryCaption(), pointCaption(), liftControls()];
