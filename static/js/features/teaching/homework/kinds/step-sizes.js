/** What a trace says of a step's size: what its formula leaves unsaid, and the slips in it. */

import { html, nothing } from "../../../../../vendor/lit-html.js";
import { _, sentences } from "../../../../domain/i18n.js";
import { formatInFull } from "../../../../domain/numbers/format.js";
import { hasManyClasses } from "../../../../domain/scene/classes.js";
import { descends, sizesSteps } from "../../../../domain/scene/settings.js";
import { cause } from "../../answers/diagnosis.js";

/** @param {import("../part.js").Problem} problem */
export function sizeNotes({ setup }) {
  // The perceptron's own rule for one line says this already.
  const namesK = descends(setup) || sizesSteps(setup) || hasManyClasses(setup);
  const notes = [
    setup.decay !== "none" && namesK ? _("k counts the updates, from 1.") : "",
    setup.decay !== "none" && setup.model === "svm" ? _("Every step counts as an update.") : "",
    setup.penalty ? _("The penalty is λ = {value}.", { value: formatInFull(setup.penalty) }) : "",
  ];
  return notes.some(Boolean) ? html`<p>${sentences(notes)}</p>` : nothing;
}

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
