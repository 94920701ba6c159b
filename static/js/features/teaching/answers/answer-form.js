/** A form for an answer that is a few numbers. */

import { html, keyed } from "../../../../vendor/lit-html.js";
import { UserError } from "../../../domain/errors.js";
import { _ } from "../../../domain/i18n.js";
import { formatInFull } from "../../../domain/numbers/format.js";
import { coordinateSchema, readTypedNumber } from "../../../domain/numbers/parse.js";

/** The second click of a double click would answer, or skip, whatever the first one brought up. */
export function ignoreDoubleClicks(/** @type {HTMLElement} */ container) {
  let hasTyped = false;
  /** @type {(event: Event) => void} */
  const stop = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  container.addEventListener("input", () => {
    hasTyped = true;
  });
  container.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && stop(event),
  );
  container.addEventListener(
    "click",
    (event) => {
      if (
        event.detail > 1 &&
        !hasTyped &&
        /** @type {Element} */ (event.target).closest("button, a")
      )
        stop(event);
      if (event.detail) hasTyped = false;
    },
    true,
  );
}

/**
 * @param {object} form
 * @param {unknown} form.question A new one puts the fields back to their `values`.
 * @param {string[]} form.names
 * @param {number[]} [form.values]
 * @param {string[]} [form.drafts] What was typed earlier, in place of `values`.
 * @param {(texts: string[]) => void} [form.typed]
 * @param {string} [form.label] The button's.
 * @param {(answer: number[]) => void} form.answered
 * @param {(message: string) => void} form.refused
 */
export function answerForm({
  question,
  names,
  values,
  drafts,
  typed,
  label = _("Check answer"),
  answered,
  refused,
}) {
  /** @type {(event: SubmitEvent & {target: HTMLFormElement}) => void} */
  const submit = (event) => {
    event.preventDefault();
    const fields = [...event.target.querySelectorAll("input")];
    try {
      answered(fields.map(({ value }, i) => readTypedNumber(value, coordinateSchema(), names[i])));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refused(error.message);
    }
  };
  const fields = names.map(
    (name, i) => html`<label class="field">
      <span>${name}</span>
      <input type="text" autocomplete="off" spellcheck="false" .value=${drafts?.[i] ?? (values ? formatInFull(values[i]) : "")} />
    </label>`,
  );
  /** @type {(event: Event & {currentTarget: HTMLFormElement}) => void} */
  const tell = ({ currentTarget }) =>
    typed?.([...currentTarget.querySelectorAll("input")].map(({ value }) => value));
  return html`<form class="answer numbers" @submit=${submit} @input=${tell}>${keyed(question, fields)}<button class="primary">${label}</button></form>`;
}
