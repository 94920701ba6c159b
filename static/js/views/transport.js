/** The playback controls and the timeline under the plot. */
import { html, live } from "../../vendor/lit-html.js";
import { signal } from "../../vendor/signals.js";
import { _ } from "../i18n.js";
import {
  destinations,
  known,
  playing,
  SPEEDS,
  seek,
  speed,
  stepSize,
  timelines,
} from "../run/player.js";
import { button, commands, tooltip } from "./commands.js";
import { filled, select } from "./fields.js";
import { icon } from "./icons.js";

/** @type {[import("../run/moment.js").StepSize, string][]} */
const STEP_SIZES = [
  ["point", _("by point")],
  ["update", _("by update")],
  ["epoch", _("by epoch")],
];

/** The timeline's length is held while its thumb is, so that the thumb stays under the pointer. */
const heldEnd = signal(/** @type {number | null} */ (null));

/** @type {(value: number) => string} */
const speedName = (value) =>
  value === Infinity
    ? _("Top speed")
    : _("Speed {times}×", { times: { 0.25: "¼", 0.5: "½" }[value] ?? value });

function scrubber() {
  const runs = timelines.value;
  known.value;
  const step = Math.max(...destinations.value.map(({ step }) => step));
  const first = runs[0].start.step;
  const last = heldEnd.value ?? Math.max(step, ...runs.map(({ frontier }) => frontier.step));
  const survey = () => {
    for (const run of runs) run.survey();
  };
  const grab = () => {
    heldEnd.value = last;
    survey();
  };
  const release = () => {
    heldEnd.value = null;
  };
  return html`<input
    class="scrubber"
    type="range"
    aria-label=${_("Timeline")}
    aria-valuetext=${_("Update {n}", { n: step })}
    min=${first}
    max=${last}
    .value=${live(String(step))}
    .style=${filled(step, first, last)}
    @input=${(/** @type {Event & {target: HTMLInputElement}} */ { target }) =>
      seek({ step: target.valueAsNumber, visit: null })}
    @focus=${survey}
    @pointerdown=${grab}
    @pointerup=${release}
    @pointercancel=${release}
    @change=${release}
  />`;
}

export const transport = () => html`
  <div class="row moves">
    ${button(commands.reset)} ${button(commands.back)}
    <button class="primary run" title=${tooltip(commands.run)} @click=${commands.run.run}>
      ${icon(playing.value ? "pause" : "play")}${playing.value ? _("Pause") : _("Run")}
    </button>
    ${button(commands.step)}
  </div>
  ${select({
    label: _("Step size"),
    value: stepSize.value,
    options: STEP_SIZES,
    choose: (value) => {
      stepSize.value = value;
    },
  })}
  ${scrubber()}
  ${select({
    label: _("Speed"),
    value: speed.value,
    options: SPEEDS.map((value) => [value, speedName(value)]),
    choose: (value) => {
      speed.value = value;
    },
  })}`;
