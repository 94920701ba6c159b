/** A practice problem, worked one point at a time. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { signal } from "../../../../vendor/signals.js";
import { _, ngettext, rich, sentences } from "../../../domain/i18n.js";
import { formatNumber, formatVector } from "../../../domain/numbers/format.js";
import { defaultSettings } from "../../../domain/scene/settings.js";
import { pageAddress } from "../../../state/kept/navigation.js";
import { setter } from "../../../ui/fields.js";
import { element } from "../../../ui/mount.js";
import { answerForm } from "../answers/answer-form.js";
import { diagnose } from "../answers/diagnosis.js";
import { store, stored } from "../answers/progress.js";
import { isUpdate, row } from "./sheet.js";

/** @typedef {Schemas["Visit"]} Visit */

const NAMES = ["w₁", "w₂", "b"];

/** @type {(visit: Visit) => unknown} */
const answeredRow = (visit) =>
  row(
    [
      visit.epoch,
      formatVector(visit.x),
      ...[visit.score, ...visit.after].map((value) => formatNumber(value)),
    ],
    isUpdate(visit),
  );

/** @type {(problem: Schemas["PracticeProblem"], fragment: string) => () => unknown} */
export function exercise({ seed, rate, tie, visits }, fragment) {
  const done = signal(Math.min(stored.value.practice[seed] ?? 0, visits.length));
  const feedback = signal("");
  const say = setter(feedback);

  /** @param {number[]} answer */
  function answered(answer) {
    const visit = visits[done.value];
    const settings = { ...defaultSettings(), learning_rate: rate, tie };
    const cause = diagnose({ ...visit, isBlue: visit.d > 0, settings }, answer);
    if (cause) return say(sentences([cause.name, cause.advice]));
    say(
      isUpdate(visit)
        ? _("Right: point {n} was a mistake.", { n: visit.point })
        : _("Right: point {n} changes nothing.", { n: visit.point }),
    );
    done.value++;
    store("practice", String(seed), done.value);
    /** @type {HTMLElement | null} */ (element("exercise").querySelector("input, a"))?.focus();
  }

  /** @param {Visit} visit */
  function question({ epoch, point, x, d, before }) {
    const name = d > 0 ? _("blue") : _("red");
    const values = {
      epoch,
      n: point,
      place: formatVector(x),
      colour: html`<b class=${d > 0 ? "blue" : "red"}>${name}</b>`,
    };
    const text = rich(
      "Epoch {epoch}, point {n}: {place} is {colour}. What are the weights after it? Leave them as they are if it is no mistake.",
      values,
    );
    return html`<p data-testid="question">${text}</p>
      ${answerForm({ question: done.value, names: NAMES, values: before, answered, refused: say })}`;
  }

  function again() {
    say("");
    done.value = 0;
    store("practice", String(seed), 0);
  }

  const ending =
    () => html`<p><b>${ngettext("Converged after {n} update.", "Converged after {n} updates.", visits.filter(isUpdate).length)}</b>
    <a href="${pageAddress("./")}#${fragment}" target="_blank">${_("Watch it in the playground")}</a></p>
    <p><button @click=${again}>${_("Start again")}</button></p>`;

  const headings = [_("Epoch"), _("Point"), _("Score"), ...NAMES];
  return () => html`<div class="task stack">
      ${visits[done.value] ? question(visits[done.value]) : ending()}
      <div class="feedback" role="status" data-testid="feedback">${feedback.value && html`<p>${feedback.value}</p>`}</div>
    </div>
    ${
      done.value
        ? html`<table class="working-out">
            <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
            <tbody>${visits.slice(0, done.value).map(answeredRow)}</tbody>
          </table>`
        : nothing
    }`;
}
