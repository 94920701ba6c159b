/** The Textbook menu, which sets the rule and the notation together. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { textbookOf } from "../../../domain/editing/choices.js";
import { _, sentences } from "../../../domain/i18n.js";
import { formatNumber } from "../../../domain/numbers/format.js";
import { biasAs } from "../../../domain/scene/notation.js";
import { applies } from "../../../domain/scene/settings.js";
import { BOOKS } from "../../../domain/scene/textbooks.js";
import { chooseTextbook } from "../../../state/editing/actions.js";
import { labels, remember } from "../../../state/editing/display.js";
import { workspace } from "../../../state/editing/history.js";
import { scene } from "../../../state/run/player.js";
import { preference } from "../../../state/storage.js";
import { selectField } from "../../../ui/fields.js";

/** @import { Book } from "../../../domain/scene/textbooks.js" */

/** The plain address opens under it. */
export const rememberedBook = preference("textbook", ["", ...Object.keys(BOOKS)]);

/** An exercise may take another rate, order or width of dead zone, and still be the book's. @param {Book} book */
function isFollowed({ settings, notation }) {
  const { correction, tie, dead_zone } = scene.value.settings;
  const sameRule =
    (correction === settings.correction || !applies(scene.value.settings, "correction")) &&
    tie === settings.tie &&
    !dead_zone === !settings.dead_zone;
  return sameRule && labels.value === notation.labels && biasAs.value === notation.bias_as;
}

/** @param {string} name */
function choose(name) {
  rememberedBook.value = name;
  remember(BOOKS[name]?.notation ?? {});
  chooseTextbook(name || null);
}

/** @param {Book} book */
function summary({ settings, notation }) {
  const { dead_zone, learning_rate, order } = scene.value.settings;
  const ties = {
    positive: _("A score of 0 predicts blue."),
    negative: _("A score of 0 predicts red."),
    mistake: _("A score of 0 is always a mistake."),
  };
  const values = {
    classes: notation.labels === "signed" ? _("−1/+1") : _("0/1"),
    bias: { b: "b", w0: "w₀", threshold: "θ" }[notation.bias_as],
    factor: notation.labels === "signed" && settings.correction === "sign" ? "y" : "(y − ŷ)",
    rate:
      settings.learning_rate && learning_rate === settings.learning_rate
        ? `η = ${learning_rate}, `
        : "",
  };
  return sentences([
    _("Classes {classes}, bias {bias}, {rate}step η·{factor}·x.", values),
    dead_zone
      ? _("Within ±{edge} is undecided: a mistake.", { edge: formatNumber(dead_zone) })
      : ties[settings.tie],
    order === "random_mistake" ? _("Each step takes a random wrong point.") : "",
  ]);
}

/** @param {string} name */
const departure = (
  name,
) => html`<p class="muted">${_("This scene does not follow {book}.", { book: BOOKS[name].title })}
  <button class="link" @click=${() => choose(name)}>${_("Follow it")}</button>
  <button class="link" @click=${() => choose("")}>${_("Forget the book")}</button></p>`;

export function textbookMenu() {
  const name = textbookOf(workspace.value.choices) ?? rememberedBook.value;
  const followed = name && isFollowed(BOOKS[name]) ? BOOKS[name] : null;
  const menu = selectField({
    label: _("Textbook"),
    value: followed ? name : "",
    options: [
      ["", _("My own settings")],
      ...Object.entries(BOOKS).map(
        ([name, { title }]) => /** @type {[string, string]} */ ([name, title]),
      ),
    ],
    choose,
  });
  return html`${menu}${followed ? html`<p class="muted" data-testid="textbook">${summary(followed)}</p>` : name ? departure(name) : nothing}`;
}
