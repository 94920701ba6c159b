/** How gradient descent on a line stands: near the lowest loss, or else why not. */

import { _ } from "../../domain/i18n.js";
import { formatNumber, formatRoughly } from "../../domain/numbers/format.js";
import { diagnosis } from "../../state/run/diagnosis.js";
import { errorCounts } from "../../state/run/error-counts.js";
import { revisions, timeline } from "../../state/run/player.js";
import { smallLossStatus, stopsBySmallLoss } from "./small-loss.js";

/** @import { Moment } from "../../state/run/moment.js" */

const GOING = {
  swings: _("The loss swings."),
  grows: _("The loss grows."),
  crawls: _("The loss only crawls down."),
};
const STOPPED = {
  swings: _("Stopped: the loss swings."),
  grows: _("Stopped: the loss grows."),
  crawls: _("Stopped: the loss only crawls down."),
};

/** @type {(found: Schemas["Diagnosis"], settings: Setup) => string} */
function causeText({ trend, cause }, { learning_rate, max_epochs }) {
  const values = { rate: formatNumber(learning_rate), n: max_epochs };
  return {
    rate:
      trend === "crawls"
        ? _("At η = {rate} the steps are too short.", values)
        : _("At η = {rate} each step overshoots.", values),
    scales: _("No rate suits the columns at their present scales."),
    start: _("The start weights are too far from the best ones."),
    epochs: _("At this pace it needs more epochs than the limit of {n}.", values),
    points: _("On these points the lowest loss takes very large weights."),
  }[cause];
}

/** @type {(moment: Moment) => string[] | undefined} */
export function explainStatus(moment) {
  const { status, model, update } = moment;
  const [found, { lowestLoss }] = [diagnosis.value, timeline.value];
  if (!found && stopsBySmallLoss(model.settings)) return smallLossStatus(moment);
  const cause = found ? causeText(found, model.settings) : "";
  if (status === "running") return found ? [GOING[found.trend], cause] : undefined;
  if (status === "diverged")
    return [_("Diverged."), _("The next update would take a weight past ±1e9."), cause];
  revisions.value;
  // After Undo the end is on show before the service has reached it again.
  if (lowestLoss === undefined) return found ? [STOPPED[found.trend], cause] : [_("Calculating…")];
  const figures = {
    loss: formatRoughly(update?.metrics.loss ?? 0, 3),
    lowest: formatRoughly(Number(lowestLoss.toFixed(9)), 3),
  };
  if (found)
    return [STOPPED[found.trend], _("It is {loss}, and the lowest is {lowest}.", figures), cause];
  return [
    status === "settled" ? _("Settled.") : _("Near the lowest loss at the epoch limit."),
    _("The mean loss is {loss}, and the lowest is {lowest}.", figures),
    errorCounts.value.training.wrong
      ? _("This rule lowers the loss, not the count of mistakes.")
      : "",
  ];
}
