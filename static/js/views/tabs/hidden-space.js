/** The Hidden space tab: the points as the last hidden layer's two units see them. */

import { html } from "../../../vendor/lit-html.js";
import { computed } from "../../../vendor/signals.js";
import { _ } from "../../i18n.js";
import { Line } from "../../models/line.js";
import { Network } from "../../models/network.js";
import { flattened } from "../../models/setup.js";
import { formatVector } from "../../numbers/format.js";
import { scene } from "../../run/player.js";
import { mistakesOf, tally } from "../../run/tally.js";
import { drawAxes } from "../plot/axes.js";
import { drawBoundary, drawSides } from "../plot/boundary.js";
import { Camera } from "../plot/camera.js";
import { pixelOf } from "../plot/gestures.js";
import { drawPoints, layOut, markNear } from "../plot/markers.js";
import { write } from "../plot/pen.js";
import { picked, picture } from "../plot/picture.js";
import { hovered, mark } from "../selection.js";
import { numbered } from "../symbols.js";
import { palette } from "../theme.js";
import { figure } from "./figure.js";

const MOST_NAMED = 6;
const REACH = 12;

const { box, canvas, size, drawWith } = figure(
  "hidden",
  _("The points in the space of the two hidden units"),
);

const drawn = computed(() => picture.value.model);

export const space = computed(() => {
  const [network, { points, settings }] = [drawn.value, scene.value];
  if (!(network instanceof Network)) return null;
  const places = points.map(({ x }) => network.forward(x)[settings.hidden.length]);
  // Only ReLU has no ceiling. Its frame grows by doubling, so that it mostly keeps still.
  const high =
    2 ** Math.ceil(Math.log2(places.reduce((most, place) => Math.max(most, ...place), 1)));
  const low = settings.activation === "tanh" ? -1 : 0;
  const [middle, span] = [(low + high) / 2, 1.35 * (high - low)];
  const camera = new Camera(
    { x: middle, y: middle, width: span, height: span },
    size.value.width,
    size.value.height,
  );
  return {
    camera,
    line: new Line(flattened(network.settings), network.layers[settings.hidden.length][0]),
    marks: layOut(
      points,
      places.map((place) => camera.toPixel(place)),
      camera.width,
    ),
  };
});

drawWith((pen) => {
  if (!space.value) return;
  const [{ camera, line, marks }, colours, { points }] = [space.value, palette.value, scene.value];
  drawSides(pen, camera, colours, line, true);
  drawAxes(
    pen,
    camera,
    colours,
    [1, 2].map((n) => numbered("h", n)),
  );
  drawBoundary(pen, camera, line, colours.ink, 2);
  const wrong = mistakesOf(points, drawn.value);
  drawPoints(pen, colours, marks, {
    wrong,
    picked: picked.value,
    swell: picture.value.swell / 2,
    hovered: hovered.value,
  });
  if (points.length > MOST_NAMED || drawn.value.settings.width > 2) return;
  for (const [index, { pixel, y }] of marks.entries()) {
    const side = index % 2 ? 1 : -1;
    const look = { colour: y ? colours.blue : colours.red, halo: colours.surface };
    write(pen, formatVector(points[index].x), [pixel[0] + 14 * side, pixel[1]], {
      ...look,
      align: side > 0 ? "left" : "right",
    });
  }
});

canvas.addEventListener("pointermove", (event) => {
  hovered.value = markNear(space.value?.marks ?? [], pixelOf(event), REACH);
});
canvas.addEventListener("pointerleave", mark(null));

export const hiddenSpace = () => html`
  <p class="caption two-lines">${
    tally.value.training.wrong || !tally.value.training.all
      ? _("The hidden units move the points. The output is a perceptron that draws one line here.")
      : _("The hidden units have moved the points so that one straight line separates them.")
  }</p>
  ${box}`;
