/** Choosing what the model sees of a point. Each feature has a picture of its values near the origin. */

import { html } from "../../../../vendor/lit-html.js";
import { signal } from "../../../../vendor/signals.js";
import { drawHeatmap, samples } from "../../../canvas/heatmap.js";
import { autoDraw } from "../../../canvas/surface.js";
import { _ } from "../../../domain/i18n.js";
import { FEATURES, featureSetting, floatFeatures, PLAIN } from "../../../domain/scene/features.js";
import { featureSymbol } from "../../../domain/scene/symbols.js";
import { changeSettings } from "../../../state/editing/actions.js";
import { notify } from "../../../state/notices.js";
import { scene } from "../../../state/run/player.js";
import { palette } from "../../../ui/theme.js";

/** @type {(name: Feature) => HTMLCanvasElement} */
function thumbnail(name) {
  const canvas = document.createElement("canvas");
  const size = signal({ width: 1, height: 1 });
  const values = samples([0, 0], 4 * Math.PI).map((x) => floatFeatures(x, [name], false)[0]);
  canvas.className = "thumbnail";
  autoDraw(canvas, size, (ctx) =>
    drawHeatmap(ctx, palette.value, values, [0, 0, size.value.width]),
  );
  return canvas;
}

const THUMBNAILS = FEATURES.map(thumbnail);

/** @type {(chosen: Feature[], name: Feature) => void} */
function toggle(chosen, name) {
  const next = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
  if (next.length) changeSettings({ features: featureSetting(next) });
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
        ${THUMBNAILS[i]}<span>${featureSymbol(name)}</span>
      </button>`,
    )}
  </div>`;
}
