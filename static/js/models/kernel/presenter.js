/** How the page presents the kernel perceptron. */

import { html } from "../../../vendor/lit-html.js";
import { _, ngettext, rich } from "../../domain/i18n.js";
import { decimal, multiply, negate, toText } from "../../domain/numbers/decimal.js";
import { bracketed, formatBriefly, formatInFull } from "../../domain/numbers/format.js";
import { biasIs, biasName, plusBias, shownBias } from "../../domain/scene/notation.js";
import { numbered } from "../../domain/scene/symbols.js";
import { equation as lineEquation } from "../perceptron/opening.js";
import { perceptron } from "../perceptron/presenter.js";
import {
  biasRule,
  formatFor,
  howPointsAreTaken,
  howScoresAreRead,
  inColour,
  inputSymbol,
  nowrap,
} from "../shared/phrases.js";
import {
  allPointsText,
  allScoresText,
  batchBiasChange,
  biasText,
  checkText,
  DEFERRED_TO_BATCH,
  listed,
  mistakesText,
  pickText,
  result,
  signedFactor,
  termsText,
} from "../shared/step-phrases.js";
import { type } from "./model.js";

/** @import { KernelPerceptron } from "./model.js" */

/** @typedef {import("../shared/presenter.js").Presenter<KernelPerceptron>} Own */

/** The most points whose α and Gram matrix are written out. */
const SMALL_SET = 12;

/** @type {(dual: KernelPerceptron, index: number) => Decimal} */
export const alphaOf = (dual, index) => decimal(dual.alphas.get(index) ?? 0);

/** @type {(dual: KernelPerceptron) => boolean} */
const isSmall = ({ basis }) => basis.indices.length <= SMALL_SET;

/** @type {(dual: KernelPerceptron) => boolean} */
const isOnline = ({ settings }) => settings.rule === "online";

/** @type {(dual: KernelPerceptron, format: (value: Numeric) => string) => string} */
const alphaVector = (dual, format) =>
  `(${dual.basis.indices.map((index) => format(alphaOf(dual, index))).join(", ")})`;

/** @type {(dual: KernelPerceptron) => string} */
const alphasText = (dual) =>
  isSmall(dual)
    ? `α = ${alphaVector(dual, formatFor(dual))}`
    : ngettext("{n} point has α above 0", "{n} points have α above 0", dual.terms.length);

/** @type {(settings: KernelPerceptron["settings"]) => string} */
export function kernelFormula(settings) {
  const x = inputSymbol(settings);
  const formulas = {
    linear: `${x}·${x}′`,
    polynomial: `(${x}·${x}′ + 1)${"¹²³⁴⁵"[settings.degree - 1]}`,
    rbf: `exp(−${formatInFull(settings.gamma)}·|${x} − ${x}′|²)`,
  };
  return `K(${x}, ${x}′) = ${formulas[settings.kernel]}`;
}

/** @type {(settings: KernelPerceptron["settings"]) => string} */
function scoreFormula(settings) {
  const x = inputSymbol(settings);
  return `Σ αᵢ·dᵢ·K(${x}ᵢ, ${x}) ${plusBias()}`;
}

/** @type {(dual: KernelPerceptron, x: number[]) => unknown} */
function sumText(dual, x) {
  const format = formatFor(dual);
  const sizes = dual.products(x);
  const terms = dual.terms.map(({ index, alpha, weight }, i) => ({
    size: Math.abs(sizes[i]),
    written() {
      const kernelValue = dual.kernel(dual.basis.points[index].x, x);
      const [sign, product] = [weight > 0 ? "+" : "−", multiply(decimal(alpha), kernelValue)];
      return {
        symbols: `${sign} ${numbered("α", index + 1)}·${numbered("K", index + 1)}`,
        numbers: `${sign} ${format(decimal(alpha))}·${bracketed(format(kernelValue))}`,
        value: weight > 0 ? product : negate(product),
      };
    },
  }));
  return termsText(dual, x, terms, decimal(dual.biasDigits));
}

/** @type {(update: import("../../state/run/update.js").Update<KernelPerceptron>, change: string) => unknown} */
const biasChange = ({ before, after }, change) =>
  biasText(before, decimal(before.biasDigits), change, decimal(after.biasDigits));

/** @type {Own["explainPoint"]} */
function explainPoint(scene, dual, index, update, labels) {
  const point = scene.points[index];
  const format = formatFor(dual);
  const rate = format(dual.settings.learning_rate);
  const now = alphaOf(update?.after ?? dual, index);
  const unchanged = dual.isWrong(point)
    ? DEFERRED_TO_BATCH
    : _("Nothing to correct, so every α stays.");
  return [
    pickText(scene, dual, index, labels),
    sumText(dual, point.x),
    checkText(dual, point, labels),
    update
      ? html`<p>${inColour(point.y, numbered("α", index + 1))} = ${format(alphaOf(dual, index))} ${signedFactor(dual, Math.abs(update.coefficients[0]))}${rate}
          ${result(format(now), formatInFull(now))}</p>
        ${biasChange(update, signedFactor(dual, update.coefficients[0]) + rate)}`
      : unchanged,
  ];
}

/** @type {Own["explainBatch"]} */
function explainBatch(scene, update) {
  const { before, after, causes } = update;
  const format = formatFor(before);
  const rate = format(before.settings.learning_rate);

  const list = listed(
    causes,
    (index) => `${numbered("α", index + 1)}\u00a0=\u00a0${format(alphaOf(after, index))}`,
  );
  return [
    allPointsText(scene),
    allScoresText(scene, before),
    mistakesText(causes),
    html`<p>${before.settings.correction === "error" ? _("Each one’s α grows by {rate} times its error: {list}", { rate, list }) : _("Each one’s α grows by {rate}: {list}", { rate, list })}</p>
      ${biasChange(update, batchBiasChange(update))}`,
  ];
}

/** @type {Own["explainRule"]} */
function explainRule(_scene, dual) {
  const { settings } = dual;
  const [size, factor] = settings.correction === "error" ? ["·|dᵢ − ŷᵢ|", "(dᵢ − ŷᵢ)"] : ["", "dᵢ"];
  return [
    howPointsAreTaken(settings),
    rich("Work out {sum}, with {kernel}. d is +1 for blue and −1 for red.", {
      sum: nowrap(scoreFormula(settings)),
      kernel: nowrap(kernelFormula(settings)),
    }),
    howScoresAreRead(settings),
    html`<p>${_("After a mistake on point i:")}</p>
      <p>αᵢ ← αᵢ + η${size}</p>
      ${biasRule(dual, decimal(dual.biasDigits), factor)}`,
  ];
}

/** @type {Own} */
export const kernel = {
  type,
  title: _("Kernel perceptron"),
  idea: _("Points that were mistakes pull the boundary around them."),
  stages: perceptron.stages,
  explainPoint,
  explainBatch,
  explainRule,
  equation: (dual, format, inFull) =>
    dual.line ? lineEquation(dual.line, format, inFull) : `${scoreFormula(dual.settings)} = 0`,
  aside: alphasText,
  whyBlank: (dual) =>
    dual.terms.length ? ((dual.line && perceptron.whyBlank(dual.line)) ?? "") : _("every α is 0"),
  summary: (dual) => [
    _("Learned"),
    `${alphasText(dual)}, ${biasIs(decimal(dual.biasDigits), formatFor(dual))}`,
  ],
  tabs: (dual) => [
    "progress",
    ...(isSmall(dual) ? /** @type {const} */ (["gram"]) : []),
    "table",
    ...(dual.line ? /** @type {const} */ (["theory"]) : []),
  ],
  charts: ["errors", "epochs"],
  columns: (dual, byPoint) => [
    ...(byPoint && isOnline(dual) ? [_("Its α")] : isSmall(dual) ? ["α"] : []),
    biasName(),
  ],
  cells(dual, point) {
    const format = dual.exact ? formatBriefly : formatFor(dual);
    const all = isSmall(dual) ? [alphaVector(dual, format)] : [];
    return [
      ...(point !== null && isOnline(dual) ? [format(alphaOf(dual, point))] : all),
      format(shownBias(decimal(dual.biasDigits))),
    ];
  },
  record(dual, point) {
    const all = isSmall(dual)
      ? dual.basis.indices.map((i) => [numbered("α", i + 1), toText(alphaOf(dual, i))])
      : null;
    return [
      ...(all ?? [[_("Its α"), point === null ? "" : toText(alphaOf(dual, point))]]),
      [biasName(), toText(shownBias(decimal(dual.biasDigits)))],
    ];
  },
  markerScales({ terms, basis }) {
    // The first few updates show as growth too, rather than setting the scale.
    const most = terms.reduce(
      (all, { weight }) => Math.max(all, Math.abs(weight)),
      4 * basis.settings.learning_rate,
    );
    const sizes = basis.points.map(() => 0.8);
    for (const { index, weight } of terms) sizes[index] += 1.2 * Math.sqrt(Math.abs(weight) / most);
    return sizes;
  },
};
