/** Choosing the points: presets, their recipes, and Clear. */
import { html, nothing } from "../../vendor/lit-html.js";
import { config } from "../config.js";
import { _, ngettext } from "../i18n.js";
import { report } from "../notices.js";
import { scene } from "../run/player.js";
import { changeRecipe, choosePreset, currentRecipe } from "../scene/actions.js";
import { pointsOf } from "../scene/scene.js";
import { differences } from "../scene/settings.js";
import { boxAround } from "../scene/view.js";
import { button, commands } from "./commands.js";
import { closeDialog, openDialog } from "./dialog.js";
import { fold, numberField } from "./fields.js";
import { markerShape } from "./icons.js";
import { element } from "./mount.js";

const NAMES = Object.keys(config.presets);
const ON_SHOW = NAMES.filter((name) => !config.presets[name].about);
const MORE = NAMES.filter((name) => config.presets[name].about);

/** @type {Record<keyof import("../config.js").Recipe, string>} */
const RECIPE_LABELS = {
  size: _("Size"),
  noise: _("Noise"),
  data_seed: _("Data seed"),
  test_share: _("Test share"),
};

/** @type {(name: string) => unknown} */
function drawThumbnail(name) {
  const points = pointsOf(config.presets[name].data);
  const box = boxAround(points);
  const scale = 64 / Math.max(box.width, box.height);
  const radius = points.length > 8 ? 1.7 : 3.6;
  return html`<svg class="thumbnail" viewBox="-32 -32 64 64" aria-hidden="true">
    ${points.map(({ x, y }) => markerShape(y, (x[0] - box.x) * scale, (box.y - x[1]) * scale, radius))}
  </svg>`;
}

const THUMBNAILS = Object.fromEntries(NAMES.map((name) => [name, drawThumbnail(name)]));

/** @type {(name: string) => unknown} */
function presetButton(name) {
  const { title, about } = config.presets[name];
  const choose = () => {
    closeDialog();
    choosePreset(name);
    // On a phone the presets are far below the plot.
    element("stage").scrollIntoView({ block: "nearest" });
  };
  return html`<button class="preset" data-preset=${name} aria-pressed=${scene.value.source?.preset === name} @click=${choose}>
    ${THUMBNAILS[name]}
    <span>${about ? html`<b>${_(title)}</b> ${_(about)}` : _(title)}</span>
  </button>`;
}

const showMore = () =>
  openDialog(
    _("Worked examples"),
    () => html`<div class="examples">${MORE.map(presetButton)}</div>`,
  );

function recipeFields() {
  const { source } = scene.value;
  const usual = source && config.presets[source.preset].recipe;
  const recipe = currentRecipe();
  if (!recipe || !usual) return nothing;
  const fields = /** @type {(keyof typeof recipe)[]} */ (Object.keys(RECIPE_LABELS)).map((name) =>
    numberField({
      label: RECIPE_LABELS[name],
      value: recipe[name],
      schema: config.recipe[name],
      set: (value) => changeRecipe({ [name]: value }).catch(report),
    }),
  );
  return fold(
    _("Size, noise and test points"),
    html`<div class="pairs">${fields}</div>`,
    Object.keys(differences(recipe, usual)).length > 0,
  );
}

export function dataPanel() {
  const { points, source } = scene.value;
  const count = points.length;
  const [lead, tail] = ngettext("{count} point", "{count} points", count, { count: "\n" }).split(
    "\n",
  );
  return html`
    <div class="heading">
      <h2>${_("Data")}</h2>
      <span class="muted">${lead}<span data-testid="point-count">${count}</span>${tail}</span>
    </div>
    <div class="presets">${ON_SHOW.map(presetButton)}</div>
    <div class="row even">
      <button class=${source && MORE.includes(source.preset) ? "chosen" : ""} @click=${showMore}>${_("More…")}</button>
      ${button(commands.points, { style: "opens-points" })} ${button(commands.clear)}
    </div>
    ${recipeFields()}`;
}
