/** An exercise's points and a line, as a drawing that also prints. */

import { html, nothing, svg } from "../../../../vendor/lit-html.js";
import { ticks } from "../../../canvas/axes.js";
import { Camera } from "../../../canvas/camera.js";
import { traceRegion } from "../../../canvas/contour.js";
import { _ } from "../../../domain/i18n.js";
import { formatInFull } from "../../../domain/numbers/format.js";
import { boxAround } from "../../../domain/scene/box.js";
import { markerShape } from "../../../ui/icons.js";
import { lineOf } from "./problems.js";

const [WIDTH, HEIGHT] = [320, 240];
const MOST_NUMBERED = 20;

/** The blue side. @type {(camera: Camera, model: Classifier) => string} */
const regionOf = (camera, model) =>
  traceRegion(camera, model.field(camera), [], model.settings.tie === "positive")
    .loops.map(
      (loop) => `M${loop.map((pixel) => pixel.map((value) => value.toFixed(1))).join("L")}Z`,
    )
    .join("");

/**
 * @param {import("./part.js").Problem} problem
 * @param {object} shown
 * @param {number[][]} [shown.lines] The last is drawn, and the one before it dashed.
 * @param {boolean} [shown.isGiven] Whether the line belongs on a blank worksheet too.
 * @param {number[]} [shown.asked] The rows that the question is about.
 * @param {boolean} [shown.hidesClasses]
 */
export function figure(problem, { lines = [], isGiven, asked = [], hidesClasses }) {
  if (problem.setup.width !== 2) return nothing;
  const { points } = problem.scene;
  const [line, earlier] = lines
    .slice(-2)
    .reverse()
    .map((values) => lineOf(problem, values));
  const camera = new Camera(boxAround(points), WIDTH, HEIGHT);
  const { x, y, width, height } = camera.box;
  const across = ticks(x - width / 2, x + width / 2, width / 4).map((value) => {
    const [left] = camera.toPixel([value, 0]);
    return svg`<path class=${value ? "grid" : "axis"} d="M${left} 0V${HEIGHT}" /><text x=${left + 2} y=${HEIGHT - 3}>${formatInFull(value)}</text>`;
  });
  const up = ticks(y - height / 2, y + height / 2, height / 3).map((value) => {
    const [, top] = camera.toPixel([0, value]);
    return svg`<path class=${value ? "grid" : "axis"} d="M0 ${top}H${WIDTH}" /><text x="2" y=${top - 2}>${top < HEIGHT - 16 ? formatInFull(value) : ""}</text>`;
  });
  const marks = points.map((point, i) => {
    const [left, top] = camera.toPixel(point.x);
    const isAsked = asked.length === 1 && asked[0] === i;
    return svg`${isAsked ? svg`<circle class="asked" cx=${left} cy=${top} r="11" />` : nothing}${hidesClasses ? svg`<circle class="unknown" cx=${left} cy=${top} r="4" />` : markerShape(point.y, left, top, 4.5)}
      ${isAsked || points.length <= MOST_NUMBERED ? svg`<text x=${left + 6} y=${top - 5}>${i + 1}</text>` : nothing}`;
  });
  return html`<svg class="exercise-figure ${line ? "" : "bare"} ${isGiven ? "given" : ""}" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${_("The points and the line between the classes")}>
    ${line ? svg`<path class="region" data-testid="line" d=${regionOf(camera, line)} />` : nothing}
    ${earlier ? svg`<path class="earlier" d=${regionOf(camera, earlier)} />` : nothing}
    ${across}${up}${marks}
  </svg>`;
}
