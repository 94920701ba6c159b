/** How the page presents the multilayer perceptron. Its numbers never end, so they are rounded. */

import { html } from "../../../vendor/lit-html.js";
import { _, rich } from "../../domain/i18n.js";
import {
  formatInFull,
  formatOpening,
  formatRoughly,
  formatVector,
} from "../../domain/numbers/format.js";
import { biasName, plusBias, shownBias } from "../../domain/scene/notation.js";
import { numbered } from "../../domain/scene/symbols.js";
import { diagnosis } from "../../state/run/diagnosis.js";
import { NOT_MADE } from "../descent/presenter.js";
import { explainStatus as explainDescent } from "../descent/status.js";
import { sigmoid } from "../logistic/model.js";
import {
  allPointsText,
  checkText,
  colourName,
  DEFERRED_TO_BATCH,
  howPointsAreTaken,
  inputSymbol,
  listed,
  nowrap,
  pickText,
} from "../shared/phrases.js";
import { type, widthsOf } from "./model.js";

/** @import { MLP } from "./model.js" */

/** @typedef {import("../shared/presenter.js").Presenter<MLP>} Own */

/** @typedef {Classifier & Pick<MLP, "layers" | "loss">} Network With any number of outputs. */

const MOST_OUTPUTS = 8;

/** @type {(value: number) => unknown} */
const about = (value) => html`<b title=${formatInFull(value)}>${formatRoughly(value)}</b>`;

/** @type {(value: Numeric) => string} */
const rough = (value) => formatRoughly(Number(value), 3);

/** @type {(values: number[]) => string} */
export const roughVector = (values) =>
  values.length > MOST_OUTPUTS ? formatOpening(values, rough) : formatVector(values, rough);

/** @type {(points: Point[]) => Point[]} */
const training = (points) => points.filter(({ test }) => !test);

/**
 * What a unit is called. `depth` counts from the first hidden layer.
 * @type {(network: Classifier, depth: number, unit: number) => string}
 */
export function unitName({ settings: { hidden } }, depth, unit) {
  if (depth === hidden.length) return _("the output");
  const name = numbered("h", unit + 1);
  return hidden.length > 1 ? _("{name} of layer {n}", { name, n: depth + 1 }) : name;
}

/** The hidden layers' outputs, up to the arrow that leads to the score. @param {number[][]} layers */
export function hiddenText(layers) {
  // Several wide layers would crowd the card out, and the Network tab has each unit's output.
  const shown = layers.flat().length > MOST_OUTPUTS ? layers.slice(-1) : layers;
  const outputs = shown.map(
    (values) => html`<span class="keep-together">${roughVector(values)} →</span> `,
  );
  return html`h ≈ ${shown === layers ? "" : "… → "}${outputs}`;
}

/** @type {(network: MLP, point: Point, labels: Labels) => unknown} */
function forwardText(network, point, labels) {
  const [_inputs, ...layers] = network.forward(point.x);
  const [score] = layers.pop() ?? [];
  return html`<p>${hiddenText(layers)}<span class="keep-together">${_("score")} ≈ ${about(score)}</span></p>
    <p>${checkText(network, point, labels)}</p>`;
}

/** @type {(colour: unknown, chance: number, loss: number) => unknown} */
export const lossText = (colour, chance, loss) =>
  rich("It gives {colour} a chance of {chance}, so the loss is {formula} ≈ {loss}.", {
    colour,
    chance: nowrap(chance < 1e-300 ? "p < 1e−300" : `p ≈ ${formatRoughly(chance)}`),
    formula: nowrap("−ln p"),
    loss: about(loss),
  });

/** `outputName` tells several outputs apart. @type {(before: Network, after: Network, points: Point[], outputName?: (unit: number) => unknown) => unknown} */
export function changeText(before, after, points, outputName) {
  const now = after.layers;
  const changes = before.layers.flatMap((units, depth) =>
    units.flatMap(({ weights, bias }, unit) => {
      const changed = [...now[depth][unit].weights, now[depth][unit].bias];
      return [...weights, bias].map((was, i) => ({
        name: i < weights.length ? numbered("w", i + 1) : biasName(),
        depth,
        place: unit,
        was: i < weights.length ? was : shownBias(was),
        change: i < weights.length ? changed[i] - was : shownBias(changed[i] - was),
      }));
    }),
  );
  const { name, depth, place, was, change } = changes.reduce((a, b) =>
    Math.abs(b.change) > Math.abs(a.change) ? b : a,
  );
  const unit = (depth === now.length - 1 && outputName?.(place)) || unitName(before, depth, place);
  const loss = about(after.loss(points));
  if (!change) return _("Every slope is too small to move a weight.");
  const sum = html`<span class="keep-together">${formatRoughly(was)} ${change < 0 ? "−" : "+"} ${formatRoughly(Math.abs(change))}
    ≈ ${about(was + change)}</span>`;
  return html`<p>${rich("The largest change is to {name} of {unit}: {sum}", { name, unit, sum })}</p>
    <p>${points.length > 1 ? rich("The mean loss is now ≈ {loss}.", { loss }) : rich("This point’s loss is now ≈ {loss}.", { loss })}</p>`;
}

/** @type {Own["explainPoint"]} */
function explainPoint(scene, network, index, update, labels, diverged) {
  const point = scene.points[index];
  const chance = sigmoid((2 * point.y - 1) * network.estimate(point.x));
  const unchanged = diverged ? NOT_MADE : DEFERRED_TO_BATCH;
  return [
    pickText(scene, network, index, labels),
    forwardText(network, point, labels),
    lossText(colourName(point.y), chance, network.loss([point])),
    update ? changeText(network, update.after, [point]) : unchanged,
  ];
}

/** @type {(scene: Scene, scores: string, before: Network, change: unknown) => unknown[]} */
export const batchStages = (scene, scores, before, change) => [
  allPointsText(scene),
  scores,
  rich("The mean loss is ≈ {loss}. The points’ slopes are added up.", {
    loss: about(before.loss(training(scene.points))),
  }),
  change,
];

/** @type {Own["explainBatch"]} */
function explainBatch(scene, { before, after }) {
  const points = training(scene.points);
  const list = listed(points, ({ x }) => formatRoughly(before.estimate(x)));
  const scores = _("Scores ≈ {list}", { list });
  return batchStages(scene, scores, before, changeText(before, after, points));
}

/** @param {Settings} settings */
const explainThresholds = (settings) => [
  howPointsAreTaken(settings),
  rich(
    "A hidden unit gives 1 if its {sum} is above 0, and 0 if below. The last unit’s sum is the score.",
    {
      sum: nowrap(`w·${inputSymbol(settings)} ${plusBias()}`),
    },
  ),
  _("A small change to a hidden weight flips no unit, so the loss stays the same: its slope is 0."),
  _("With no slope to follow, nothing is updated. Set the weights by hand in the Network tab."),
];

/** @type {NonNullable<Own["explainStatus"]>} */
function explainStatus(moment) {
  const { status, model } = moment;
  if (status === "max_epochs" && diagnosis.value) return explainDescent(moment);
  if (model.settings.activation !== "step" || status === "running") return undefined;
  return status === "converged"
    ? [_("No point is wrong."), _("These weights needed no learning.")]
    : [
        _("Stuck."),
        _("Threshold units cannot learn by gradients. Type their weights in the Network tab."),
      ];
}

/** @type {Own["explainRule"]} */
const explainRule = ({ settings }) =>
  settings.activation === "step"
    ? explainThresholds(settings)
    : [
        howPointsAreTaken(settings),
        rich(
          "Each hidden unit gives {formula} to the next layer. The last unit’s sum is the score.",
          {
            formula: nowrap(`h = ${settings.activation}(w·${inputSymbol(settings)} ${plusBias()})`),
          },
        ),
        _(
          "The score’s sigmoid is the chance of blue. With p the true colour’s chance, the loss is −ln p.",
        ),
        html`<p>${_("Right or wrong, every weight moves down the loss’s slope:")}</p>
    <p>w ← w − η·∂${_("loss")}/∂w</p>`,
      ];

/** @type {Own} */
export const mlp = {
  type,
  title: _("Multilayer perceptron"),
  idea: _("Hidden units let the boundary bend."),
  stages: [_("Pick"), _("Forward"), _("Loss"), _("Update")],
  explainPoint,
  explainBatch,
  explainRule,
  explainStatus,
  equation: ({ settings }) =>
    _("Where the {shape} network’s score is 0", { shape: widthsOf(settings).join("–") }),
  whyBlank: () => "",
  summary: (network, points) => [
    _("Learned"),
    _("loss ≈ {loss}", { loss: formatRoughly(network.loss(training(points)) || 0) }),
  ],
  tabs: ({ settings }) => [
    "progress",
    "network",
    ...(settings.hidden.at(-1) === 2 ? /** @type {const} */ (["hidden"]) : []),
    "table",
  ],
  charts: ["loss", "errors"],
  loss: (network, points) => network.loss(points),
  chanceOfBlue: (network, x) =>
    network.settings.activation === "step" ? undefined : sigmoid(network.estimate(x)),
  columns: () => [_("Mean loss after")],
  cells: (_network, _point, metrics) => [metrics ? `≈${formatRoughly(metrics.loss ?? 0)}` : ""],
  record: (_network, _point, metrics) => [[_("Mean loss after"), String(metrics?.loss ?? "")]],
  advice: _("Try another seed, more units, or another learning rate."),
};
