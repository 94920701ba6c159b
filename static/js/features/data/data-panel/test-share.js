/** The test share of points that have no recipe: placed, typed or imported ones. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { signal } from "../../../../vendor/signals.js";
import { config } from "../../../domain/config.js";
import { _ } from "../../../domain/i18n.js";
import { holdBack } from "../../../state/editing/actions.js";
import { scene } from "../../../state/run/player.js";
import { numberField } from "../../../ui/fields.js";
import { importDialog } from "../../files/import/open.js";

const seed = signal(0);

export function testShareFields() {
  const { points, source } = scene.value;
  const share = points.filter(({ test }) => test).length / points.length;
  const seedField = numberField({
    label: _("Data seed"),
    value: seed.value,
    schema: config().recipe.data_seed,
    set(next) {
      seed.value = next;
      if (share) holdBack(share, next);
    },
  });
  const shareField = numberField({
    label: _("Test share"),
    value: Number(share.toPrecision(2)),
    schema: config().recipe.test_share,
    set: (next) => holdBack(next, seed.value),
  });
  return html`<div class="pairs">${seedField} ${shareField}</div>
    ${source ? nothing : html`<button @click=${() => importDialog(undefined, true)}>${_("Import test points")}</button>`}`;
}
