/** A form for an answer that is a few numbers. */

import { html, keyed } from "../../../../vendor/lit-html.js";
import { UserError } from "../../../domain/errors.js";
import { _ } from "../../../domain/i18n.js";
import { formatInFull } from "../../../domain/numbers/format.js";
import { coordinateSchema, readTypedNumber } from "../../../domain/numbers/parse.js";

/** @typedef {{name: string, schema?: Schema, options?: [number, string][]}} Field With `options`, it is a menu. */

/** @type {(form: HTMLFormElement) => HTMLInputElement[]} */
const controlsOf = (form) => /** @type {any} */ ([...form.querySelectorAll("input, select")]);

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
 * @param {(string | Field)[]} form.fields A name alone takes any number.
 * @param {number[]} [form.values]
 * @param {string[]} [form.drafts] What was typed earlier, in place of `values`.
 * @param {(texts: string[]) => void} [form.typed]
 * @param {string} [form.label] The button's.
 * @param {(answer: number[]) => void} form.answered
 * @param {(message: string) => void} form.refused
 */
export function answerForm({
  question,
  fields,
  values,
  drafts,
  typed,
  label = _("Check answer"),
  answered,
  refused,
}) {
  /** @type {Field[]} */
  const all = fields.map((field) => (typeof field === "string" ? { name: field } : field));
  /** @type {(event: SubmitEvent & {target: HTMLFormElement}) => void} */
  const submit = (event) => {
    event.preventDefault();
    const controls = controlsOf(event.target);
    const blank = controls.findIndex(({ value }) => !value.trim());
    if (blank >= 0) {
      // Enter goes on to the next field, as on a phone's keyboard.
      const isGoingOn = controls.slice(0, blank).some((each) => each === document.activeElement);
      controls[blank].focus();
      return refused(isGoingOn ? "" : _("{name} is still empty.", { name: all[blank].name }));
    }
    try {
      answered(
        all.map(({ name, schema }, i) =>
          readTypedNumber(controls[i].value, schema ?? coordinateSchema(), name),
        ),
      );
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refused(error.message);
    }
  };
  const controls = all.map(({ name, options }, i) => {
    const text = drafts?.[i] ?? (values ? formatInFull(values[i]) : "");
    const control = options
      ? html`<select><option></option>${options.map(([value, label]) => html`<option value=${value} .selected=${String(value) === text}>${label}</option>`)}</select>`
      : html`<input type="text" autocomplete="off" spellcheck="false" .value=${text} />`;
    return html`<label class="field"><span>${name}</span>${control}</label>`;
  });
  /** @type {(event: Event & {currentTarget: HTMLFormElement}) => void} */
  const tell = ({ currentTarget }) => typed?.(controlsOf(currentTarget).map(({ value }) => value));
  return html`<form class="answer numbers" @submit=${submit} @input=${tell}>${keyed(question, controls)}<button class="primary">${label}</button></form>`;
}
