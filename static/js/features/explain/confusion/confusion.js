/** The confusion matrices: each true class against each predicted one. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { computed } from "../../../../vendor/signals.js";
import { _ } from "../../../domain/i18n.js";
import { hasUndecided } from "../../../domain/scene/settings.js";
import { classNames } from "../../../domain/scene/symbols.js";
import { presenter } from "../../../models/presenters.js";
import { returnedModel, scene } from "../../../state/run/player.js";
import { marker } from "../../../ui/icons.js";

/** By set, true class and prediction. The third prediction is undecided, which is wrong for both. */
const counts = computed(() => {
  const all = [0, 1].map(() => [0, 1].map(() => [0, 0, 0]));
  for (const { x, y, test } of scene.value.points)
    all[Number(test)][y][[0, 2, 1][returnedModel.value.predict(x) + 1]]++;
  return all;
});

/** @type {(title: string, rows: number[][], id: string) => unknown} */
function matrix(title, rows, id) {
  if (!rows.flat().some(Boolean)) return nothing;
  const names = classNames(scene.value).map((name, y) => html`${marker(y)}<bdi>${name}</bdi>`);
  const columns = hasUndecided(scene.value.settings) ? [...names, _("undecided")] : names;
  return html`<table class="fixed-table confusion" data-testid=${id}>
    <thead><tr><th scope="col">${title}</th>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map(
      (row, y) => html`<tr>
        <th scope="row">${names[y]}</th>
        ${columns.map((_name, guess) => html`<td class=${guess === y ? "right" : ""}>${row[guess]}</td>`)}
      </tr>`,
    )}</tbody>
  </table>`;
}

export function confusion() {
  const { keptName: kept } = presenter.value;
  return html`<p class="caption">${
    kept
      ? _("Rows are the true classes, and columns what the {kept} predicts.", { kept })
      : _("Rows are the true classes, and columns the predictions.")
  }</p>
    ${matrix(_("Training"), counts.value[0], "training-confusion")} ${matrix(_("Test"), counts.value[1], "test-confusion")}`;
}
