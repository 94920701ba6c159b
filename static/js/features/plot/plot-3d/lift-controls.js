/** Lifting the plane into the space of three features, and turning that. */

import { html, live, nothing } from "../../../../vendor/lit-html.js";
import { signal } from "../../../../vendor/signals.js";
import { _ } from "../../../domain/i18n.js";
import { clamp } from "../../../domain/numbers/vectors.js";
import { reducedMotion } from "../../../state/run/animation.js";
import { timeline } from "../../../state/run/player.js";
import { deferred } from "../../../state/screen/deferred.js";
import { lift } from "../../../state/screen/view.js";
import { filled, radios } from "../../../ui/fields.js";
import { canLift, isLifted } from "../plane/lift.js";

const USUAL_DIRECTION = [-28, 20];
const RISE_MS = 1100;

/** How far the points have risen out of the plane, from 0 to 1. */
export const raised = signal(1);

function rise() {
  const began = performance.now();
  const tick = () => {
    const part = reducedMotion.matches ? 1 : Math.min((performance.now() - began) / RISE_MS, 1);
    raised.value = part * part * (3 - 2 * part);
    if (part < 1) requestAnimationFrame(tick);
  };
  tick();
  lift.value = USUAL_DIRECTION;
}

/** Redraws the choice of view, which a refusal leaves as it was. */
const refusals = signal(0);

function offerTwo() {
  refusals.value++;
  deferred.value?.pickTwo(_("3-D"));
}

function flatten() {
  lift.value = null;
}

/** @type {(turn: number, tilt: number) => void} */
export function turnBy(turn, tilt) {
  if (!lift.value) return;
  lift.value = [((lift.value[0] + turn + 540) % 360) - 180, clamp(lift.value[1] + tilt, -30, 90)];
}

export function liftControls() {
  // With many classes the choice is still there, and explains itself.
  const hasMany = timeline.value.start.model.classLines?.[0].weights.length === 3;
  if (!canLift.value && !hasMany) return nothing;
  refusals.value;
  const [turn, tilt] = lift.value ?? [];
  const slider = () => html`<input
    type="range"
    min="-180"
    max="180"
    aria-label=${_("Turn the view")}
    .value=${live(String(Math.round(turn)))}
    .style=${filled(turn, -180, 180)}
    @input=${(/** @type {import("../../../ui/fields.js").InputChange} */ { target }) => {
      lift.value = [target.valueAsNumber, tilt];
    }}
  />`;
  return html`<div class="row lift-controls">
    ${isLifted.value ? slider() : nothing}
    ${radios(
      {
        label: _("View"),
        value: isLifted.value,
        options: [
          [false, _("2-D")],
          [true, _("3-D")],
        ],
        choose: (on) => (!on ? flatten() : hasMany ? offerTwo() : rise()),
      },
      "chips",
    )}
  </div>`;
}
