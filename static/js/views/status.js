/** Where the run stands, in words and figures. */
import { html, nothing } from "../../vendor/lit-html.js";
import { computed } from "../../vendor/signals.js";
import { _, ngettext, rich } from "../i18n.js";
import { formatShare } from "../numbers/format.js";
import { moment, scene } from "../run/player.js";
import { tally } from "../run/tally.js";
import { BLUE } from "../scene/scene.js";
import { sweeps } from "../scene/settings.js";

const classes = computed(
  () => new Set(scene.value.points.filter(({ test }) => !test).map(({ y }) => y)),
);

/** @returns {[string, string]} A headline, and why or what to do next. */
function words() {
  const { status, visits } = moment.value;
  const { points, settings, resume } = scene.value;
  if (!points.length) return [_("No points yet."), _("Click the plot to add red and blue ones.")];
  if (!classes.value.size) return [_("Only test points."), _("Add some points to learn from.")];
  if (classes.value.size === 1) {
    const advice = classes.value.has(BLUE)
      ? _("Add red points too, so that there is something to separate.")
      : _("Add blue points too, so that there is something to separate.");
    return [status === "converged" ? _("Converged.") : _("One colour so far."), advice];
  }
  if (status === "converged") {
    const cleanEpoch = sweeps(settings) && moment.value.update?.epoch !== moment.value.epoch;
    return [
      _("Converged."),
      cleanEpoch ? _("A whole epoch passed with no mistake.") : _("No point is wrong."),
    ];
  }
  if (status === "max_epochs") {
    const { wrong } = tally.value.training;
    return [
      _("Stopped at the epoch limit."),
      ngettext("{n} point is still wrong.", "{n} points are still wrong.", wrong),
    ];
  }
  if (visits) return [_("Learning."), _("Each mistake moves the line.")];
  return resume
    ? [_("Edited."), _("Learning goes on from this line. Reset starts over.")]
    : [_("Ready."), _("Press Run to watch it learn, or Step to go at your own pace.")];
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
  const [headline, detail] = words();
  return html`
    <p class="status" data-testid="status" data-status=${status}><b>${headline}</b> ${detail}</p>
    <dl class="figures">
      <div><dt>${_("epoch")}</dt><dd data-testid="epoch">${epoch}</dd></div>
      <div><dt>${_("updates")}</dt><dd data-testid="update-count">${step}</dd></div>
      <div><dt>${_("wrong now")}</dt><dd data-testid="wrong-count">${wrong} / ${all}</dd></div>
    </dl>
    <p class="accuracy" data-testid="accuracy">${accuracies()}</p>`;
}
