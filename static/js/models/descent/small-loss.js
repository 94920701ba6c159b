/** How a run stands that goes on until its loss is small, though no point may be wrong. */

import { _, ngettext } from "../../domain/i18n.js";
import { formatNumber, formatRoughly } from "../../domain/numbers/format.js";
import { ruleOf } from "../../domain/scene/settings.js";
import { errorCounts } from "../../state/run/error-counts.js";
import { scene, timeline } from "../../state/run/player.js";

/** @import { Moment } from "../../state/run/moment.js" */

/** As the core decides. A network's one point is often right from the start. @param {Settings} settings */
export function stopsBySmallLoss(settings) {
  const { stop } = ruleOf(settings);
  const isAlone = stop === "no_errors" && timeline.value.indices.length === 1;
  return settings.order !== "random_mistake" && (stop === "small_loss" || isAlone);
}

/** @param {Settings} settings */
function reachNote({ output, targets }) {
  const target = targets.find((each) => each < 0 || each > 1);
  if (output === "linear" || target === undefined) return "";
  return _("A sigmoid stays between 0 and 1, so it cannot reach a target of {target}.", {
    target: formatNumber(target),
  });
}

/** @type {(model: Classifier) => number} */
const lossOfOnlyPoint = (model) =>
  /** @type {Classifier & {loss: (points: Point[]) => number}} */ (model).loss(
    timeline.value.indices.map((index) => scene.value.points[index]),
  );

/** @type {(moment: Moment) => string[]} */
function progressOnOnePoint({ model, update }) {
  const [was, now] = [update?.before ?? model, model].map(lossOfOnlyPoint);
  const values = { was: formatRoughly(was), loss: formatRoughly(now) };
  if (!update)
    return [
      _("Ready."),
      _("The loss is {loss}.", values),
      _("Press Run to watch, or Step for one move."),
    ];
  if (values.was === values.loss) return [_("Learning."), _("The loss is {loss}.", values)];
  return [
    _("Learning."),
    now < was
      ? _("The loss fell from {was} to {loss}.", values)
      : _("The loss rose from {was} to {loss}.", values),
  ];
}

/** Undefined where the usual words are right. @type {(moment: Moment) => string[] | undefined} */
export function smallLossStatus(moment) {
  const { status, model, update } = moment;
  const { settings } = model;
  const { wrong, all } = errorCounts.value.training;
  if (status === "running" && settings.order === "manual") return undefined;
  if (status === "running" && all === 1)
    return [...progressOnOnePoint(moment), reachNote(settings)];
  if (!update) return undefined;
  const values = {
    loss: formatRoughly(update.metrics.loss ?? 0),
    tolerance: formatNumber(settings.tolerance),
  };
  const goal = _("The mean loss is {loss}, and the goal is below {tolerance}.", values);
  if (status === "running")
    return wrong ? undefined : [_("Learning."), _("No point is wrong."), goal];
  if (status === "converged")
    return [
      _("Converged."),
      _("No point is wrong, and the mean loss is below {tolerance}.", values),
    ];
  if (status === "diverged") return undefined;
  return [
    status === "max_updates" ? _("Stopped at the update limit.") : _("Stopped at the epoch limit."),
    wrong
      ? ngettext("{n} point is wrong.", "{n} points are wrong.", wrong)
      : _("No point is wrong."),
    goal,
    reachNote(settings),
  ];
}
