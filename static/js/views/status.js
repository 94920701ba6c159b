/** Where the run stands, in words and figures. */
import { html, nothing } from "../../vendor/lit-html.js";
import { computed, effect, signal } from "../../vendor/signals.js";
import { _, ngettext, rich } from "../i18n.js";
import { formatShare } from "../numbers/format.js";
import { analysis } from "../run/analysis.js";
import { known, moment, scene, timeline, waiting } from "../run/player.js";
import { tally } from "../run/tally.js";
import { BLUE } from "../scene/scene.js";
import { sweeps } from "../scene/settings.js";
import { chips } from "./fields.js";
import { element } from "./mount.js";
import { labels, tab } from "./selection.js";
import { repeat, verdictOf } from "./verdict.js";

const SLOW_MS = 400;
const AT_LIMIT = _("Stopped at the epoch limit.");

const classes = computed(
  () => new Set(scene.value.points.filter(({ test }) => !test).map(({ y }) => y)),
);

/** Whether a move has waited long enough for the wait to be worth a word. */
const slow = signal(false);
const isWaiting = computed(() => waiting.value.length > 0);
effect(() => {
  slow.value = false;
  if (!isWaiting.value) return;
  const timer = setTimeout(() => Object.assign(slow, { value: true }), SLOW_MS);
  return () => clearTimeout(timer);
});

function repeatNote() {
  const period = repeat.value?.epochs;
  if (!period) return "";
  return ngettext(
    "The weights repeat every epoch.",
    "The weights repeat every {n} epochs.",
    period,
  );
}

/** @returns {string[]} A headline, and then why, or what to do next. */
function words() {
  const { status, visits, update, epoch } = moment.value;
  const { points, settings, resume } = scene.value;
  if (slow.value) {
    known.value;
    const made = timeline.value.frontier.step;
    return [_("Calculating…"), ngettext("{n} update so far.", "{n} updates so far.", made)];
  }
  if (!points.length) return [_("No points yet."), _("Click the plot to add red and blue ones.")];
  if (!classes.value.size) return [_("Only test points."), _("Add some points to learn from.")];
  if (classes.value.size === 1) {
    const advice = classes.value.has(BLUE)
      ? _("Add red points too, so that there is something to separate.")
      : _("Add blue points too, so that there is something to separate.");
    const headlines = {
      running: _("One colour so far."),
      converged: _("Converged."),
      max_epochs: AT_LIMIT,
    };
    return [headlines[status], advice];
  }
  const verdict = verdictOf(analysis.value);
  if (status === "converged") {
    const cleanEpoch = sweeps(settings) && update?.epoch !== epoch;
    const why = cleanEpoch ? _("A whole epoch passed with no mistake.") : _("No point is wrong.");
    return [_("Converged."), why, verdict];
  }
  if (status === "max_epochs") return [AT_LIMIT, verdict, repeatNote()];
  if (settings.order === "manual")
    return [_("You choose."), verdict, _("Click the next point to learn from.")];
  if (visits) return [_("Learning."), verdict, repeatNote()];
  if (!tally.value.training.wrong)
    return [_("Ready."), verdict, _("The current one gets every point right.")];
  return resume
    ? [_("Edited."), verdict, _("Learning goes on from this line.")]
    : [_("Ready."), verdict, _("Press Run to watch, or Step for one move.")];
}

function showTheory() {
  tab.value = "theory";
  element("tabs").scrollIntoView({ block: "nearest" });
}

/** @type {(count: {wrong: number, all: number}) => unknown} */
const accuracy = ({ wrong, all }) => html`<b>${formatShare(all - wrong, all)}</b>`;

function accuracies() {
  const { training, test } = tally.value;
  if (!training.all) return nothing;
  return test.all
    ? rich("Accuracy: {training} training, {test} test", {
        training: accuracy(training),
        test: accuracy(test),
      })
    : rich("Accuracy: {training} training", { training: accuracy(training) });
}

export function status() {
  const { epoch, step, status } = moment.value;
  const { wrong, all } = tally.value.training;
  const [headline, ...details] = words();
  const why = analysis.value?.separable === false && tab.value !== "theory";
  return html`
    <p class="status" data-testid="status" data-status=${status}>
      <b>${headline}</b> ${details.join(" ")}
      ${why ? html`<button class="link" @click=${showTheory}>${_("Why?")}</button>` : nothing}
    </p>
    <dl class="figures">
      <div><dt>${_("epoch")}</dt><dd data-testid="epoch">${epoch}</dd></div>
      <div><dt>${_("updates")}</dt><dd data-testid="update-count">${step}</dd></div>
      <div><dt>${_("wrong now")}</dt><dd data-testid="wrong-count">${wrong} / ${all}</dd></div>
    </dl>
    <div class="heading">
      <p class="accuracy" data-testid="accuracy">${accuracies()}</p>
      ${chips(_("How classes are written"), labels, [
        ["binary", _("0/1")],
        ["signed", _("−1/+1")],
      ])}
    </div>`;
}
