/** The step card: Pick, Score, Check and Update, lit in time with the animation. */
import { html } from "../../vendor/lit-html.js";
import { computed } from "../../vendor/signals.js";
import { _ } from "../i18n.js";
import { beat, motion, STAGES } from "../run/motion.js";
import { moment, scene } from "../run/player.js";
import { remembered } from "./remembered.js";
import { explain } from "./step-text.js";

const TITLES = [_("Pick"), _("Score"), _("Check"), _("Update")];

export const labels = remembered("labels", /** @type {const} */ (["binary", "signed"]));

/** The update on show: the one being played, or else the one just made. */
const update = computed(
  () => beat.value.update ?? (moment.value.passed === null ? moment.value.update : null),
);

const texts = computed(() => explain(scene.value, moment.value, update.value, labels.value));

const lit = computed(() => {
  if (!moment.value.visits) return -1;
  const last = update.value ? 3 : 2;
  if (!motion.value || motion.value.from) return last;
  const { part } = beat.value;
  const starts = update.value ? [STAGES.score, STAGES.check, STAGES.correct] : [0.33, 0.66];
  return starts.filter((start) => part >= start).length;
});

export const stepCard =
  () => html`<ol class="step-card" data-testid="step-card" aria-label=${_("This step")}>
  ${TITLES.map(
    (title, stage) => html`<li class=${stage === lit.value ? "lit" : ""}>
      <span class="stage">${stage + 1} ${title}</span>
      <div>${texts.value[stage]}</div>
    </li>`,
  )}
</ol>`;
