/** What is written over the plot: the line's equation and the hovered point. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { _ } from "../../i18n.js";
import { negate, sign } from "../../numbers/decimal.js";
import { formatInFull, formatNumber, formatVector } from "../../numbers/format.js";
import { exactly, predict } from "../../run/line.js";
import { moment, scene } from "../../run/player.js";
import { hovered } from "../selection.js";
import { AXES } from "../symbols.js";
import { camera } from "./camera.js";
import { sides } from "./geometry.js";

/** @typedef {import("../../run/line.js").Line} Line */

/** @type {(line: Line, format: (value: import("../../numbers/format.js").Numeric) => string) => string} */
function equation(line, format) {
  const { weights, bias } = exactly(line);
  const names = [...AXES.map((axis) => ` ${axis}`), ""];
  const terms = [...weights, bias].map((value, index) => {
    if (!index) return format(value) + names[0];
    return sign(value) < 0
      ? `− ${format(negate(value))}${names[index]}`
      : `+ ${format(value)}${names[index]}`;
  });
  return `${terms.join(" ")} = 0`;
}

/** @type {(line: Line) => string} */
function whyNoLine(line) {
  const side = predict(line, [0, 0], scene.value.settings);
  const values = {
    score: formatNumber(exactly(line).bias),
    colour: side > 0 ? _("blue") : _("red"),
  };
  return side
    ? _("No line while w = (0, 0): every score is {score}, so all is {colour}.", values)
    : _("No line while w = (0, 0): every score is 0, a mistake.");
}

function lineCaption() {
  const { line } = moment.value;
  const split = sides(camera.value, line);
  if (!split && !scene.value.points.length) return nothing;
  const text = split ? equation(line, formatNumber) : whyNoLine(line);
  return html`<p class="equation" data-testid="equation" data-exact=${equation(line, formatInFull)}>
    ${text}${split && !split.boundary.length ? html` <span class="muted">${_("(out of view)")}</span>` : nothing}
  </p>`;
}

function pointCaption() {
  const index = hovered.value ?? -1;
  const point = scene.value.points[index];
  if (!point || !camera.value.shows(point.x)) return nothing;
  const [left, top] = camera.value.toPixel(point.x);
  const values = { n: index + 1, place: formatVector(point.x) };
  const style = `left: ${left}px; top: ${top + (top < 60 ? 22 : -46)}px; translate: ${(-100 * left) / camera.value.width}%`;
  return html`<p class="tip" .style=${style}>
    ${point.test ? _("Test point {n} at {place}", values) : _("Point {n} at {place}", values)}
  </p>`;
}

export const captions = () => [lineCaption(), pointCaption()];
