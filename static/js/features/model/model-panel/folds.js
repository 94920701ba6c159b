/** What the model panel's folds hold. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { scene, setup } from "../../../state/run/player.js";
import { compareControls } from "../compare/compare.js";
import { planExperiment } from "../experiment/plan-dialog.js";
import {
  aboutRate,
  biasNotation,
  SETTING_CONTROLS as controls,
  labelNotation,
} from "../settings/rare-controls.js";

export const modelFolds = {
  own: controls.own,
  rate: () => [aboutRate(), controls.penalty()],
  inputs: () => [
    controls.start(),
    controls.class_count(),
    setup.value.width === 2
      ? html`<div class="field"><span>${_("Features")}</span>${controls.features()}</div>`
      : nothing,
    scene.value.names ? nothing : controls.standardise(),
  ],
  outputs: () => [controls.outputs(), controls.output(), controls.targets()],
  rules:
    () => html`${controls.rule()} ${labelNotation()} ${biasNotation()} ${controls.correction()} ${controls.decay()} ${controls.tie()} ${controls.class_tie()}
    ${controls.order()} ${controls.arithmetic()}
    <div class="pairs">${controls.dead_zone()} ${controls.max_epochs()} ${controls.max_updates()} ${controls.seed()} ${controls.tolerance()}</div>`,
  compare: () =>
    html`<button @click=${planExperiment}>${_("Experiment")}</button> ${compareControls()}`,
};
