/** The words for a step that goes the right way, by the wrong amount. */

import { _ } from "../../../../domain/i18n.js";
import { formatInFull } from "../../../../domain/numbers/format.js";
import { cause } from "../../answers/diagnosis.js";

/** If the service has named such a fault. @type {(problem: import("../part.js").Problem, step: number) => import("../../answers/diagnosis.js").Cause | undefined} */
export function sizeCause({ setup, marks }, step) {
  const rate = formatInFull(setup.learning_rate);
  return {
    undecayed: cause(_("Decay left out."), _("The k-th update has the rate η/k.")),
    unscaled:
      setup.correction === "mira"
        ? cause(_("Plain step taken."), _("MIRA moves by τ, which is less than η here."))
        : cause(_("Plain step taken."), _("Divide the change by the point’s length.")),
    uncapped: cause(
      _("Cap left out."),
      _("τ can be no larger than this update’s rate, and η = {rate}.", { rate }),
    ),
    unshrunk: cause(_("Penalty left out."), _("The penalty shrinks the weights at every step.")),
  }[String(marks[step].fault)];
}
