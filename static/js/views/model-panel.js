/** The training settings, with the rarer ones folded away. */
import { html, nothing } from "../../vendor/lit-html.js";
import { _ } from "../i18n.js";
import { applies } from "../models/models.js";
import { scene, setup } from "../run/player.js";
import { DEFAULTS, differences } from "../scene/settings.js";
import { compareControls } from "./compare.js";
import { fold } from "./fields.js";
import { SETTING_CONTROLS as controls } from "./setting-controls.js";
import { LABELS } from "./setting-names.js";

/** @type {(...names: (keyof import("../scene/settings.js").Settings)[]) => boolean} */
function anyChanged(...names) {
  const { settings } = scene.value;
  return names.some((name) => applies(settings, name) && name in differences(settings, DEFAULTS));
}

/** Standardising is in plain sight for named columns, which come in all scales. */
function features() {
  if (setup.value.width !== 2) return nothing;
  return scene.value.names
    ? fold(LABELS.features, controls.features(), anyChanged("features"))
    : fold(
        LABELS.features,
        [controls.features(), controls.standardise()],
        anyChanged("features", "standardise"),
      );
}

const finePrint = () => html`${controls.order()} ${controls.tie()} ${controls.arithmetic()}
  <div class="pairs">${controls.max_epochs()} ${controls.seed()}</div>`;

export function modelPanel() {
  const { names, settings, pinned } = scene.value;
  const start = applies(settings, "weights") ? _("Start weights and bias") : _("Bias");
  return html`${controls.model()} ${names ? controls.standardise() : nothing}
    ${controls.own()} ${controls.learning_rate()} ${controls.rule()}
    <div class="folds">
      ${features()}
      ${fold(start, controls.start(), anyChanged("start", "weights", "bias", "learn_bias"))}
      ${fold(_("Order, ties and limits"), finePrint(), anyChanged("order", "tie", "arithmetic", "max_epochs", "seed"))}
      ${fold(_("Compare with another run"), compareControls(), pinned !== null)}
    </div>`;
}
