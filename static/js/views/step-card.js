/** The step card: Pick, Score, Check and Update, lit in time with the animation. */
import { html, nothing } from "../../vendor/lit-html.js";
import { computed, effect } from "../../vendor/signals.js";
import { _, ngettext } from "../i18n.js";
import { beat, motion, STAGES } from "../run/motion.js";
import { moment, scene, stepSize, timeline } from "../run/player.js";
import { element } from "./mount.js";
import { picked, shownUpdate as update } from "./plot/picture.js";
import { hovered, labels, mark } from "./selection.js";
import { explain } from "./step-text.js";

const TITLES = [_("Pick"), _("Score"), _("Check"), _("Update")];

const texts = computed(() => explain(scene.value, moment.value, update.value, labels.value));

/** Says how the step on the card stands to the run, where it would otherwise mislead. */
const footnote = computed(() => {
  const { status, line, visits } = moment.value;
  if (update.value)
    return status === "converged" && update.value.line === line
      ? _("That was the last update.")
      : "";
  const { ledger, epochLength, revision } = timeline.value;
  revision.value;
  if (stepSize.value !== "epoch" || !visits || visits % epochLength) return "";
  const made = ledger.perEpoch[visits / epochLength - 1] ?? 0;
  return ngettext("That ends an epoch of {n} update.", "That ends an epoch of {n} updates.", made);
});

const lit = computed(() => {
  if (!moment.value.visits) return -1;
  const last = update.value ? 3 : 2;
  if (!motion.value || motion.value.rewinds) return last;
  const { part } = beat.value;
  const starts = update.value ? [STAGES.score, STAGES.check, STAGES.correct] : [0.33, 0.66];
  return starts.filter((start) => part >= start).length;
});

/** Stages grow to their longest text and never shrink back within a run, so the card keeps still. */
export function steadyStepCard() {
  const card = element("step-card");
  const stages = [...card.querySelectorAll("li")];
  const release = () => {
    for (const stage of stages) stage.style.minHeight = "";
  };
  let width = 0;
  const observer = new ResizeObserver(() => {
    if (width !== card.clientWidth) requestAnimationFrame(release);
    else
      for (const stage of stages)
        stage.style.minHeight = `${stage.getBoundingClientRect().height}px`;
    width = card.clientWidth;
  });
  for (const stage of stages) observer.observe(stage);
  effect(() => {
    scene.value;
    release();
  });
}

export function stepCard() {
  const point = picked.value.length === 1 ? picked.value[0] : null;
  return html`<ol
    class="step-card ${point !== null && point === hovered.value ? "marked-card" : ""}"
    data-testid="step-card"
    aria-label=${_("This step")}
  >
    ${TITLES.map(
      (title, stage) => html`<li
        class=${stage === lit.value ? "lit" : ""}
        @pointerenter=${mark(stage ? null : point)}
        @pointerleave=${mark(null)}
      >
        <span class="stage">${stage + 1} ${title}</span>
        <div>${texts.value[stage]}${stage === 3 && footnote.value ? html`<p class="muted">${footnote.value}</p>` : nothing}</div>
      </li>`,
    )}
  </ol>`;
}
