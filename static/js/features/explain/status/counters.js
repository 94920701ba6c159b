/** The run's three counts. */

import { html } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { errorCounts } from "../../../state/run/error-counts.js";
import { moment } from "../../../state/run/player.js";
import { isCompact } from "../../../state/screen/layout.js";

export function counters() {
  const { epoch, step } = moment.value;
  const { wrong, all } = errorCounts.value.training;
  return html`<dl class="counters ${all >= 10_000 || step >= 1e6 ? "long" : ""}">
    <div><dt>${_("epoch")}</dt><dd data-testid="epoch">${epoch}</dd></div>
    <div><dt>${_("updates")}</dt><dd data-testid="update-count">${step}</dd></div>
    <div><dt>${isCompact.value ? _("wrong") : _("wrong now")}</dt><dd data-testid="wrong-count">${wrong} / ${all}</dd></div>
  </dl>`;
}
