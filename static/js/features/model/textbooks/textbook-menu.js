/** The Textbook menu, which sets the rule and the notation together. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { batch } from "../../../../vendor/signals.js";
import { _, sentences } from "../../../domain/i18n.js";
import { formatNumber } from "../../../domain/numbers/format.js";
import { biasAs } from "../../../domain/scene/notation.js";
import { areSame, settles } from "../../../domain/scene/settings.js";
import { restartRun } from "../../../state/editing/actions.js";
import { chooseNotation, labels } from "../../../state/editing/display.js";
import { rememberRule } from "../../../state/editing/textbook.js";
import { scene } from "../../../state/run/player.js";
import { preference } from "../../../state/storage.js";
import { selectField } from "../../../ui/fields.js";
import { BOOKS } from "./books.js";

/** @import { Book } from "./books.js" */

/** @type {Record<string, Book | undefined>} */
const books = BOOKS;
const chosen = preference("textbook", ["", ...Object.keys(BOOKS)]);

/** An exercise may take another rate, order or width of dead zone, and still be the book's. @param {Book} book */
function isFollowed({ settings, notation }) {
  const { correction, tie, dead_zone } = scene.value.settings;
  const sameRule =
    correction === settings.correction &&
    tie === settings.tie &&
    !dead_zone === !settings.dead_zone;
  return sameRule && labels.value === notation.labels && biasAs.value === notation.bias_as;
}

/** @param {string} name */
function choose(name) {
  const [book, was] = [books[name], scene.value.settings];
  batch(() => {
    chosen.value = name;
    rememberRule(book?.settings ?? {});
    if (!book) return;
    const settings = { ...was, ...book.settings };
    // The books' rates and orders are those of the online perceptron.
    if (settles(was)) settings.learning_rate = was.learning_rate;
    if (settles(was) || was.rule === "batch") settings.order = was.order;
    if (!areSame(settings, was)) restartRun({ settings });
    chooseNotation(book.notation);
  });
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

/** @param {Book} book */
const departure = ({
  title,
}) => html`<p class="muted">${_("This scene does not follow {book}.", { book: title })}
  <button class="link" @click=${() => choose(chosen.value)}>${_("Follow it")}</button>
  <button class="link" @click=${() => choose("")}>${_("Forget the book")}</button></p>`;

export function textbookMenu() {
  const book = books[chosen.value];
  const followed = book && isFollowed(book) ? book : null;
  const menu = selectField({
    label: _("Textbook"),
    value: followed ? chosen.value : "",
    options: [
      ["", _("My own settings")],
      ...Object.entries(BOOKS).map(
        ([name, { title }]) => /** @type {[string, string]} */ ([name, title]),
      ),
    ],
    choose,
  });
  return html`${menu}${followed ? html`<p class="muted" data-testid="textbook">${summary(followed)}</p>` : book ? departure(book) : nothing}`;
}
