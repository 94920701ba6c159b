/** Choosing what the model sees of a point. Each feature has a picture of its values near the origin. */
import { html } from "../../vendor/lit-html.js";
import { signal } from "../../vendor/signals.js";
import { _ } from "../i18n.js";
import { FEATURES, featureSetting, floatFeatures, PLAIN } from "../models/features.js";
import { notify } from "../notices.js";
import { scene } from "../run/player.js";
import { chooseFeatures } from "../scene/actions/settings.js";
import { drawHeat, samples } from "./plot/heat.js";
import { keepDrawn } from "./plot/pen.js";
import { FEATURE_NAMES } from "./symbols.js";
import { palette } from "./theme.js";

/** @typedef {import("../models/features.js").Feature} Feature */

/** @type {(name: Feature) => HTMLCanvasElement} */
function thumbnail(name) {
  const canvas = document.createElement("canvas");
  const size = signal({ width: 1, height: 1 });
  const values = samples([0, 0], 4 * Math.PI).map((x) => floatFeatures(x, [name], false)[0]);
  canvas.className = "thumbnail";
  keepDrawn(canvas, size, (pen) => drawHeat(pen, palette.value, values, [0, 0, size.value.width]));
  return canvas;
}

const THUMBNAILS = FEATURES.map(thumbnail);

/** @type {(chosen: Feature[], name: Feature) => void} */
function toggle(chosen, name) {
  const next = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
  if (next.length) chooseFeatures(featureSetting(next));
  else notify(_("The model needs at least one feature."));
}

export function featureToggles() {
  const chosen = scene.value.settings.features ?? PLAIN;
  return html`<div class="presets features" role="group" aria-label=${_("Features")}>
    ${FEATURES.map(
      (
        name,
        i,
      ) => html`<button class="preset" data-feature=${name} aria-pressed=${chosen.includes(name)} @click=${() => toggle(chosen, name)}>
        ${THUMBNAILS[i]}<span>${FEATURE_NAMES[name]}</span>
      </button>`,
    )}
  </div>`;
}
