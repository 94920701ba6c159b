/** The two findings that both the status line and the Theory tab state. */
import { computed } from "../../vendor/signals.js";
import { _ } from "../i18n.js";
import { formatNumber } from "../numbers/format.js";
import { known, moment, timeline } from "../run/player.js";

/** @type {(analysis: import("../run/analysis.js").Analysis | null) => string} */
export function verdictOf(analysis) {
  if (!analysis) return _("Checking whether a line exists…");
  const { separable, frozen, reason } = analysis;
  if (separable === null) return _("Whether a line can separate these points is unknown.");
  const bias = formatNumber(frozen ?? 0);
  if (separable) {
    return frozen === null
      ? _("A line can separate these points.")
      : _("A line with b = {bias} can separate these points.", { bias });
  }
  return reason === "frozen_bias"
    ? _("No line with b = {bias} can separate these points.", { bias })
    : _("No line can separate these points.");
}

/** The run's cycle, from the moment that its weights first come round again. */
export const repeat = computed(() => {
  known.value;
  const found = timeline.value.ledger.repeat;
  return found && moment.value.visits >= found.visits ? found : null;
});
