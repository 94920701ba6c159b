/** The Progress tab: the run so far as curves. Clicking one seeks. */

import { html } from "../../../../vendor/lit-html.js";
import { computed, signal } from "../../../../vendor/signals.js";
import { pixelOf } from "../../../canvas/input.js";
import { countErrors } from "../../../domain/classifiers/error-counts.js";
import { _ } from "../../../domain/i18n.js";
import { inOrder, shownBias } from "../../../domain/scene/notation.js";
import { classNames, parameterNames } from "../../../domain/scene/symbols.js";
import { presenter, presenterOf } from "../../../models/presenters.js";
import { moments, revisions, seek, timeline, timelines } from "../../../state/run/player.js";
import { isSecret } from "../../../state/run/projector.js";
import { isUntouched } from "../../../state/screen/first-visit.js";
import { highlight, hovered, tab } from "../../../state/screen/selection.js";
import { select } from "../../../ui/fields.js";
import { palette } from "../../../ui/theme.js";
import { figure } from "../../tabs/figure.js";
import { canShowLosses, openTab } from "../../tabs/open-tab.js";
import { Chart } from "./chart.js";

/** @import { Timeline } from "../../../state/run/timeline.js" */
/** @import { Plot, Series } from "./chart.js" */

const MOST_MARKED = 500;
const COLOURS = /** @type {const} */ (["ink", "second", "third", "pinned"]);

/** Null until the user chooses, so that each model opens with its own first chart. */
const chosen = signal(/** @type {string | null} */ (null));

/** By name. Each class that has a line of its own has a chart of its weights. */
const charts = computed(() => {
  const { metrics, start } = timeline.value;
  /** @type {Record<string, (typeof CHARTS)["errors"]>} */
  const all = {};
  for (const name of presenter.value.charts) {
    if (name === "weights" && !metrics.parameters.length) continue;
    if (name !== "weights" || !start.model.classLines) all[name] = CHARTS[name];
    else
      classNames(timeline.value.scene).forEach((name, y) => {
        all[`weights-${y}`] = {
          caption: _("Weights of {name} by update", { name }),
          plot: () => CHARTS.weights.plot(y),
        };
      });
  }
  return all;
});
const shown = computed(() => {
  const names = Object.keys(charts.value);
  return names.find((name) => name === chosen.value) ?? names[0];
});

/** @param {Classifier} model */
const lossOf = (model) => presenterOf(model.settings).loss;

/** Each run's metrics before its first update. */
const atStart = computed(() =>
  timelines.value.map(({ scene: { points }, start: { model } }) => {
    const [own, kept] = [model, model.kept ?? model].map((each) => countErrors(points, each));
    const [loss, testLoss] = [false, true].map(
      (test) =>
        lossOf(model)?.(
          model,
          points.filter((point) => point.test === test),
        ) || 0,
    );
    const [errors, testErrors] = [own.training.wrong, own.test.wrong];
    return {
      errors,
      testErrors,
      keptErrors: kept.training.wrong,
      keptTestErrors: kept.test.wrong,
      loss,
      testLoss,
    };
  }),
);

/** @type {(run: number, before: number, values: import("../../../state/run/series.js").Series) => Pick<Series, "at" | "last" | "now">} */
function byUpdate(run, before, values) {
  const first = timelines.value[run].start.step;
  const at = (/** @type {number} */ step) => (step > first ? values.at(step - first - 1) : before);
  return { at, last: first + values.length, now: moments.value[run].step };
}

/** @type {(run: number, name: keyof import("../../../state/run/update.js").StepMetrics) => ReturnType<typeof byUpdate>} */
const seriesOf = (run, name) =>
  byUpdate(run, atStart.value[run][name], timelines.value[run].metrics.series[name]);

const hasTestPoints = () => timeline.value.indices.length < timeline.value.scene.points.length;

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

/** @type {Record<(typeof presenter.value.charts)[number], {caption: string, plot: (y?: number) => Plot}>} */
const CHARTS = {
  errors: {
    caption: _("Points wrong after each update"),
    plot() {
      const { keptName } = presenter.value;
      // A pinned run is shown, here as on the plot, by the line that it would return.
      /** @type {Series[]} */
      const series = timelines.value.map((run, index) => ({
        ...nameOf(run, index),
        ...seriesOf(index, index && run.start.model.kept ? "keptErrors" : "errors"),
      }));
      if (keptName) {
        series[0].name = _("now");
        series.push({
          name: keptName,
          colour: "third",
          steady: true,
          ...seriesOf(0, "keptErrors"),
        });
      }
      if (hasTestPoints()) {
        const name = keptName ? _("{kept}, on test points", { kept: keptName }) : _("test");
        series.push({
          name,
          colour: "second",
          steady: Boolean(keptName),
          ...seriesOf(0, keptName ? "keptTestErrors" : "testErrors"),
        });
      }
      return { first: timeline.value.start.step, series, whole: true };
    },
  },
  loss: {
    caption: _("Mean loss after each update"),
    plot() {
      const series = timelines.value.flatMap((run, index) =>
        lossOf(run.start.model) ? [{ ...nameOf(run, index), ...seriesOf(index, "loss") }] : [],
      );
      if (hasTestPoints())
        series.push({ name: _("test"), colour: "second", ...seriesOf(0, "testLoss") });
      return { first: timeline.value.start.step, series, whole: false };
    },
  },
  epochs: {
    caption: _("Updates made in each epoch"),
    plot() {
      const earlier = earlierEpochs();
      const series = timelines.value.map((run, index) => ({
        ...nameOf(run, index),
        at: (/** @type {number} */ epoch) => run.metrics.perEpoch[epoch - earlier - 1] ?? 0,
        last: earlier + epochsFinished(run, run.frontier.visits),
        now: earlier + epochsFinished(run, moments.value[index].visits),
      }));
      return { first: earlier + 1, series, whole: true };
    },
  },
  weights: {
    caption: _("This run’s weights by update"),
    plot(y = 0) {
      const { metrics, start } = timeline.value;
      const first = (start.model.classLines?.[y] ?? start.model).ownWeights;
      const names = parameterNames(start.model.settings);
      const series = inOrder([...first.keys()]).map((i, place) => {
        const own = byUpdate(0, first[i], metrics.parameters[y * first.length + i]);
        return {
          name: names[place],
          colour: COLOURS[i % COLOURS.length],
          dashed: i >= COLOURS.length,
          ...own,
          at:
            i < first.length - 1 ? own.at : (/** @type {number} */ step) => shownBias(own.at(step)),
        };
      });
      return { first: start.step, series, whole: false };
    },
  },
};

const { box, canvas, size, drawWith } = figure("progress", _("A chart of the run"));

export const chart = computed(() => {
  revisions.value;
  const plot = charts.value[shown.value].plot();
  if (isSecret.value) for (const each of plot.series) each.last = Math.min(each.last, each.now);
  return new Chart(plot, size.value);
});

/** The updates in the chart that the hovered point caused. */
function markedUpdates() {
  const { metrics, start } = timeline.value;
  const [point, steps] = [hovered.value, /** @type {number[]} */ ([])];
  if (point === null || shown.value === "epochs") return steps;
  for (let index = 0; index < chart.value.span && steps.length < MOST_MARKED; index++) {
    if (metrics.causes.at(index) === point) steps.push(start.step + index + 1);
  }
  return steps;
}

drawWith((ctx) => chart.value.draw(ctx, palette.value, markedUpdates()));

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
  const { metrics, start } = timeline.value;
  const cause = metrics.causes.at(chart.value.positionAt(pixelOf(event)[0]) - start.step - 1);
  hovered.value = shown.value !== "epochs" && cause >= 0 ? cause : null;
});
canvas.addEventListener("pointerleave", highlight(null));

/** Its last choice has a view of its own. */
function chartMenu() {
  /** @type {[string, string][]} */
  const options = Object.entries(charts.value).map(([name, { caption }]) => [name, caption]);
  if (canShowLosses.value) options.push(["losses", _("Four losses, point by point")]);
  return select({
    label: _("Chart"),
    value: openTab.value === "losses" ? "losses" : shown.value,
    options,
    choose(name) {
      if (name !== "losses") chosen.value = name;
      tab.value = name === "losses" ? name : "progress";
    },
  });
}

/** Losses has the same frame, so the menu keeps the focus from one to the other. @type {(body: unknown, legend?: unknown, title?: unknown) => unknown} */
export const chartView = (body, legend = [], title = chartMenu()) =>
  html`<div class="caption chart-title">${title} ${legend}</div>${body}`;

export function progress() {
  const { series } = chart.value;
  const legend = series.map(
    ({ name, colour, dashed }) =>
      html`<span class="keep-together"><span class="swatch ${colour} ${dashed ? "dashed" : ""}"></span>${name}</span>`,
  );
  const isOpening = isUntouched.value && !moments.value[0].visits;
  const title = isOpening ? html`<span>${charts.value[shown.value].caption}</span>` : chartMenu();
  return chartView(box, series.length > 1 ? legend : [], title);
}
