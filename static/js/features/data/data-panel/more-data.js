/** The data panel's rarer parts: the other presets, and a preset's recipe. */

import { html } from "../../../../vendor/lit-html.js";
import { config } from "../../../domain/config.js";
import { _ } from "../../../domain/i18n.js";
import { recipeSchemas } from "../../../domain/scene/scene.js";
import { currentRecipe } from "../../../state/editing/actions.js";
import { scene } from "../../../state/run/player.js";
import { closeDialog, openDialog } from "../../../ui/dialog.js";
import { numberField } from "../../../ui/fields.js";
import { change, MORE, presetButton } from "./data-panel.js";
import { testShareFields } from "./test-share.js";

const REAL = MORE.filter((name) => config().presets[name].credit);

/** @type {Record<"size" | "noise" | "data_seed" | "test_share", string>} */
export const RECIPE_LABELS = {
  size: _("Size"),
  noise: _("Noise"),
  data_seed: _("Data seed"),
  test_share: _("Test share"),
};

/** @param {string} name */
const choice = (name) => presetButton(name, closeDialog);

export const showMoreData = () =>
  openDialog(
    _("More data"),
    () => html`<h3>${_("Real data")}</h3>
      <div class="examples real">${REAL.map(choice)}</div>
      <h3>${_("Worked examples")}</h3>
      <div class="examples">${MORE.filter((name) => !REAL.includes(name)).map(choice)}</div>`,
  );

export function recipeFields() {
  const [{ source }, recipe] = [scene.value, currentRecipe()];
  if (!source || !recipe) return testShareFields();
  const names = /** @type {(keyof typeof RECIPE_LABELS)[]} */ (Object.keys(RECIPE_LABELS));
  const fields = names
    .filter((name) => name in recipe)
    .map((name) =>
      numberField({
        label: RECIPE_LABELS[name],
        value: recipe[name] ?? 0,
        schema: recipeSchemas(source.preset)[name],
        set: (value) => change({ [name]: value }),
      }),
    );
  return html`<div class="pairs">${fields}</div>`;
}
