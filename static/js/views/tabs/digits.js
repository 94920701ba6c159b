/** For 8×8 pictures: the weights as a picture, which each mistaken digit is added to or taken from. */
import { html } from "../../../vendor/lit-html.js";
import { _ } from "../../i18n.js";
import { formatNumber } from "../../numbers/format.js";
import { scene } from "../../run/player.js";
import { drawHeat } from "../plot/heat.js";
import { write } from "../plot/pen.js";
import { picked, picture, shownUpdate } from "../plot/picture.js";
import { hovered } from "../selection.js";
import { arePictures, classNames } from "../symbols.js";
import { palette } from "../theme.js";
import { figure } from "./figure.js";

const GAP = 40;

const { box, size, drawWith } = figure(
  "bars",
  _("The weights as a picture, and the digit that changed them"),
);

/** @type {(pen: import("../plot/pen.js").Pen, values: number[], frame: number[], name: string, least?: number) => void} */
export function drawTile(pen, values, frame, name, least) {
  const [left, top, side] = frame;
  drawHeat(pen, palette.value, values, frame, least);
  pen.beginPath();
  pen.roundRect(left, top, side, side, side / 7);
  pen.strokeStyle = palette.value.axis;
  pen.lineWidth = 1;
  pen.stroke();
  write(pen, name, [left + side / 2, top + side + 12], {
    colour: palette.value.muted,
    font: "12px",
  });
}

drawWith((pen) => {
  const [{ model, update }, { points, settings }, { width, height }] = [
    picture.value,
    scene.value,
    size.value,
  ];
  if (!arePictures(scene.value) || !model.line) return;
  const side = Math.min((width - 2 * GAP - 2) / 3.4, (height - 26) / 1.4);
  const middle = 0.7 * side + 1;
  const [before, now] = [update?.before.line?.weights ?? model.line.weights, model.line.weights];
  const least = Math.max(
    1e-300,
    ...[...before, ...(update?.after.line?.weights ?? [])].map(Math.abs),
  );
  drawTile(pen, now, [2 * (side + GAP) + 1, 1, 1.4 * side], _("weights now"), least);
  const isBatch = update && settings.rule === "batch" && hovered.value === null;
  const index = hovered.value ?? picked.value[0];
  if (!points[index]) return;
  const { x, y } = points[index];
  const values = isBatch
    ? before.map((was, i) => (update.after.line?.weights[i] ?? 0) - was)
    : model.inputs(x).map((value) => (y ? value : -value));
  const name = isBatch
    ? _("all mistakes")
    : _("point {n}: {name}", { n: index + 1, name: classNames(scene.value)[y] });
  drawTile(pen, values, [side + GAP + 1, middle - side / 2, side], name);
  if (!update || !(isBatch || update.causes[0] === index)) return;
  drawTile(pen, before, [1, middle - side / 2, side], _("before"), least);
  const look = { colour: palette.value.ink, font: "600 13px" };
  const sign = isBatch ? "+" : `${y ? "+" : "−"}${formatNumber(settings.learning_rate, 3, 1)}·`;
  write(pen, sign, [side + GAP / 2 + 1, middle], look);
  write(pen, "=", [2 * side + 1.5 * GAP + 1, middle], look);
});

export function weightPicture() {
  const [red, blue] = classNames(scene.value);
  const { causes = [] } = shownUpdate.value ?? {};
  const y = causes.length === 1 ? scene.value.points[causes[0]].y : null;
  const story = [
    _("A mistaken {red} is taken away.", { red }),
    _("A mistaken {blue} is added.", { blue }),
  ];
  return html`<p class="caption two-lines">${_("Ink on a blue pixel counts for {blue}, and on a red one for {red}.", { red, blue })}
      ${y === null ? "" : story[y]}</p>
    ${box}`;
}
