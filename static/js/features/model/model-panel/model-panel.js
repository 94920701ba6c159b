/** The training settings, with the rarer ones folded away. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { applies, defaultsFor, differences } from "../../../domain/scene/settings.js";
import { scene, setup } from "../../../state/run/player.js";
import { deferred } from "../../../state/screen/deferred.js";
import { fold } from "../../../ui/fields.js";
import { MAIN_CONTROLS as controls } from "../settings/controls.js";
import { textbookMenu } from "../textbooks/textbook-menu.js";

/** @type {(...names: (keyof Settings)[]) => boolean} */
function anyChanged(...names) {
  const { settings } = scene.value;
  return names.some(
    (name) => applies(settings, name) && name in differences(settings, defaultsFor(settings.model)),
  );
}

export function modelPanel() {
  const { names, settings, pinned } = scene.value;
  const folds = deferred.value?.folds;
  const titles = applies(settings, "weights")
    ? [_("Start weights and bias"), _("Start weights and features")]
    : [_("Bias"), _("Bias and features")];
  const start = titles[Number(setup.value.width === 2)];
  const hasFeatures = anyChanged("features") || (!names && anyChanged("standardise"));
  const hasRules = anyChanged(
    "rule",
    "order",
    "tie",
    "class_tie",
    "correction",
    "decay",
    "dead_zone",
    "tolerance",
    "arithmetic",
    "max_epochs",
    "max_updates",
    "seed",
  );
  // Standardising is in plain sight for named columns, which come in all scales.
  return html`${controls.model()} ${names ? controls.standardise() : nothing}
    ${controls.own()} ${controls.learning_rate()} ${folds?.rate()} ${textbookMenu()}
    <div class="folds">
      ${applies(settings, "outputs") || applies(settings, "targets") ? fold(applies(settings, "targets") ? _("Outputs and targets") : _("Outputs"), folds?.outputs(), anyChanged("outputs", "output", "targets")) : nothing}
      ${fold(start, folds?.inputs(), hasFeatures || anyChanged("start", "weights", "bias", "biases", "learn_bias"))}
      ${fold(_("Batch, order, notation, limits"), folds?.rules(), hasRules)}
      ${fold(_("Compare and experiment"), folds?.compare(), pinned !== null)}
    </div>`;
}
