/** The controls for the settings that are folded away, and every control by its name. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { computed } from "../../../../vendor/signals.js";
import { _ } from "../../../domain/i18n.js";
import { formatOpening } from "../../../domain/numbers/format.js";
import { coordinateSchema } from "../../../domain/numbers/parse.js";
import { biasAs, biasIs, biasName, inOrder, shownBias } from "../../../domain/scene/notation.js";
import { chosenStart } from "../../../domain/scene/scene.js";
import { LABELS } from "../../../domain/scene/setting-names.js";
import { applies, isAllowed, ZERO_START } from "../../../domain/scene/settings.js";
import { weightNames } from "../../../domain/scene/symbols.js";
import { changeSettings, chooseStart } from "../../../state/editing/actions.js";
import { chooseNotation, labels } from "../../../state/editing/display.js";
import { scene, setup } from "../../../state/run/player.js";
import { checkbox, numberField, radios, selectField } from "../../../ui/fields.js";
import { ifUsed, MAIN_CONTROLS, setting } from "./controls.js";
import { featureToggles } from "./feature-toggles.js";
import { optionsOf } from "./labels.js";

const settings = computed(() => scene.value.settings);

const biasField = (label = biasName()) =>
  numberField({
    ...setting("bias"),
    label,
    value: shownBias(settings.value.bias),
    set: (bias) => chooseStart({ bias: shownBias(bias) }),
  });

const learnsBias = () =>
  checkbox(LABELS.learn_bias, settings.value.learn_bias, (learn_bias) =>
    changeSettings({ learn_bias }),
  );

function typedStart() {
  const { weights } = chosenStart(settings.value, setup.value.width);
  return html`<div class="numbers">
    ${inOrder([
      ...weightNames(setup.value).map((label, column) =>
        numberField({
          label,
          value: weights[column],
          schema: coordinateSchema(),
          set: (value) => chooseStart({ weights: weights.with(column, value) }),
        }),
      ),
      biasField(),
    ])}
  </div>`;
}

function start() {
  if (settings.value.layers) return learnsBias();
  if (!applies(settings.value, "weights"))
    return [biasField(biasAs.value === "b" ? LABELS.bias : biasName()), learnsBias()];
  const { weights, bias } = chosenStart(settings.value, setup.value.width);
  const isZero = !settings.value.weights && !settings.value.bias;
  const kind = settings.value.start === "random" ? "random" : isZero ? "zero" : "typed";
  /** @type {Record<string, Partial<Settings>>} */
  const starts = {
    zero: ZERO_START,
    random: { start: "random", weights: null, bias: 0 },
    typed: { start: "given", weights, bias },
  };
  const random = () => html`<div class="row">
    <p class="muted grow">w = ${formatOpening(weights)}<br />${biasIs(bias)}</p>
    <button @click=${() => chooseStart({ seed: (settings.value.seed + 1) % 2 ** 32 })}>${_("Next seed")}</button>
  </div>`;
  return html`
    ${radios({
      label: LABELS.weights,
      value: kind,
      options: [
        ["zero", _("zero")],
        ["random", _("random")],
        ["typed", _("typed")],
      ],
      choose: (next) => chooseStart(starts[next]),
    })}
    ${kind === "typed" ? typedStart() : nothing} ${kind === "random" ? random() : nothing}
    ${learnsBias()}`;
}

/** @type {(name: "order" | "tie" | "correction" | "arithmetic") => () => unknown} */
const menu = (name) => () =>
  ifUsed(name, () =>
    selectField({
      ...setting(name),
      options: optionsOf(name),
      allowed: (value) => isAllowed(settings.value, name, value),
    }),
  );

/** @type {(name: "dead_zone" | "tolerance" | "max_epochs" | "seed") => () => unknown} */
const field = (name) => () => ifUsed(name, () => numberField(setting(name)));

export function labelNotation() {
  const label = _("How classes are written");
  /** @type {[Labels, string][]} */
  const options = [
    ["binary", _("0/1")],
    ["signed", _("−1/+1")],
  ];
  return html`<div class="field"><span>${label}</span>${radios({ label, value: labels.value, options, choose: (next) => chooseNotation({ labels: next }) })}</div>`;
}

export const biasNotation = () =>
  selectField({
    label: _("The bias is written as"),
    value: biasAs.value,
    options: [
      ["b", _("b")],
      ["w0", _("w₀, on an input of 1")],
      ["threshold", _("a threshold θ = −b")],
    ],
    choose: (next) => chooseNotation({ bias_as: /** @type {typeof biasAs.value} */ (next) }),
  });

export const SETTING_CONTROLS = {
  ...MAIN_CONTROLS,
  features: featureToggles,
  start,
  weights: typedStart,
  bias: () => biasField(),
  learn_bias: learnsBias,
  order: menu("order"),
  tie: menu("tie"),
  correction: menu("correction"),
  arithmetic: menu("arithmetic"),
  dead_zone: field("dead_zone"),
  tolerance: field("tolerance"),
  max_epochs: field("max_epochs"),
  seed: field("seed"),
};
