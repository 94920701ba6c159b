/** The Progress tab: the run so far as curves. Clicking one seeks. */

import { html } from "../../../vendor/lit-html.js";
import { computed, signal } from "../../../vendor/signals.js";
import { _ } from "../../i18n.js";
import { known, moments, seek, timeline, timelines } from "../../run/player.js";
import { tallyOf } from "../../run/tally.js";
import { chips } from "../fields.js";
import { pixelOf } from "../plot/gestures.js";
import { hovered, mark } from "../selection.js";
import { PARAMETERS } from "../symbols.js";
import { palette } from "../theme.js";
import { Chart } from "./chart.js";
import { figure } from "./figure.js";

/**
 * @typedef {import("./chart.js").Series} Series
 * @typedef {import("../../run/timeline.js").Timeline} Timeline
 */

const MOST_MARKED = 500;
const COLOURS = /** @type {const} */ (["ink", "second", "third"]);

const shown = signal(/** @type {"errors" | "epochs" | "weights"} */ ("errors"));

const startTallies = computed(() =>
  timelines.value.map(({ scene, start }) => tallyOf(scene, start.line)),
);

/** @type {(run: number, atStart: number, values: number[]) => Pick<Series, "at" | "last" | "now">} */
function byUpdate(run, atStart, values) {
  const first = timelines.value[run].start.step;
  const at = (/** @type {number} */ step) => (step > first ? values[step - first - 1] : atStart);
  return { at, last: first + values.length, now: moments.value[run].step };
}

/**
 * The epochs finished after `visits`. A run's last epoch is finished when the run is.
 * @type {(run: Timeline, visits: number) => number}
 */
function epochsFinished({ epochLength, complete, frontier }, visits) {
  const epochs = visits / epochLength;
  return complete && visits === frontier.visits ? Math.ceil(epochs) : Math.floor(epochs);
}

/** @type {(run: Timeline, index: number) => Pick<Series, "name" | "colour">} */
const nameOf = ({ scene }, index) =>
  index
    ? { name: _("pinned"), colour: "pinned" }
    : { name: scene.pinned ? _("this run") : _("training"), colour: "ink" };

const earlierEpochs = () => timeline.value.scene.resume?.epochs ?? 0;

/** @type {Record<typeof shown.value, {caption: string, plot: () => import("./chart.js").Plot}>} */
const CHARTS = {
  errors: {
    caption: _("Points wrong after each update"),
    plot() {
      const [{ test }] = startTallies.value;
      const series = timelines.value.map((run, index) => ({
        ...nameOf(run, index),
        ...byUpdate(index, startTallies.value[index].training.wrong, run.ledger.errors),
      }));
      const { ledger, start } = timeline.value;
      if (test.all)
        series.push({
          name: _("test"),
          colour: "second",
          ...byUpdate(0, test.wrong, ledger.testErrors),
        });
      return { first: start.step, series, whole: true };
    },
  },
  epochs: {
    caption: _("Updates made in each epoch"),
    plot() {
      const earlier = earlierEpochs();
      const series = timelines.value.map((run, index) => ({
        ...nameOf(run, index),
        at: (/** @type {number} */ epoch) => run.ledger.perEpoch[epoch - earlier - 1] ?? 0,
        last: earlier + epochsFinished(run, run.frontier.visits),
        now: earlier + epochsFinished(run, moments.value[index].visits),
      }));
      return { first: earlier + 1, series, whole: true };
    },
  },
  weights: {
    caption: _("This run’s weights by update"),
    plot() {
      const { ledger, start } = timeline.value;
      const atStart = [...start.line.weights, start.line.bias];
      const series = PARAMETERS.map((name, i) => ({
        name,
        colour: COLOURS[i],
        ...byUpdate(0, atStart[i], ledger.parameters[i]),
      }));
      return { first: start.step, series, whole: false };
    },
  },
};

const { box, canvas, size, drawWith } = figure("progress", _("A chart of the run"));

export const chart = computed(() => {
  known.value;
  return new Chart(CHARTS[shown.value].plot(), size.value);
});

/** The updates in the chart that the hovered point caused. */
function markedUpdates() {
  const { ledger, start } = timeline.value;
  const [point, steps] = [hovered.value, /** @type {number[]} */ ([])];
  if (point === null || shown.value === "epochs") return steps;
  for (let index = 0; index < chart.value.span && steps.length < MOST_MARKED; index++) {
    if (ledger.causes[index] === point) steps.push(start.step + index + 1);
  }
  return steps;
}

drawWith((pen) => chart.value.draw(pen, palette.value, markedUpdates()));

canvas.addEventListener("click", (event) => {
  const position = chart.value.positionAt(pixelOf(event)[0]);
  const length = timeline.value.epochLength;
  seek(
    shown.value === "epochs"
      ? { visits: (position - earlierEpochs()) * length }
      : { step: position, visit: null },
  );
});
canvas.addEventListener("pointermove", (event) => {
  const { ledger, start } = timeline.value;
  const cause = ledger.causes[chart.value.positionAt(pixelOf(event)[0]) - start.step - 1];
  hovered.value = shown.value !== "epochs" && cause >= 0 ? cause : null;
});
canvas.addEventListener("pointerleave", mark(null));

export function progress() {
  const { series } = chart.value;
  const legend = series.map(
    ({ name, colour }) =>
      html`<span class="keep"><span class="swatch ${colour}"></span>${name}</span>`,
  );
  return html`
    ${chips(_("Chart"), shown, [
      ["errors", _("Points wrong")],
      ["epochs", _("Updates per epoch")],
      ["weights", _("Weights")],
    ])}
    <p class="caption"><span>${CHARTS[shown.value].caption}</span> ${series.length > 1 ? legend : []}</p>
    ${box}`;
}
