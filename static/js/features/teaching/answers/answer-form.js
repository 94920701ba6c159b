/** A form for an answer that is a few numbers. */

import { html, keyed, nothing } from "../../../../vendor/lit-html.js";
import { UserError } from "../../../domain/errors.js";
import { _ } from "../../../domain/i18n.js";
import { formatInFull } from "../../../domain/numbers/format.js";
import { coordinateSchema, readTypedNumber } from "../../../domain/numbers/parse.js";

/** @typedef {{name: string, schema?: Schema, options?: [number, string][], unless?: number}} Field With `options`, it is a menu. With `unless`, it shows that value, and stands for it while it is empty. */
/** @typedef {(bare: unknown[], labelled: unknown[]) => unknown} Layout Places each field's control, with or without its label. */

/** In the order of the fields, wherever a layout has put them. @param {HTMLFormElement} form */
const controlsOf = (form) =>
  /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, select")]).sort(
    (a, b) => Number(a.dataset.at) - Number(b.dataset.at),
  );

/** Where fields may stay empty, Enter cannot tell that the answer is finished. @param {KeyboardEvent & {target: HTMLInputElement}} event */
function goOn(event) {
  const { form, dataset } = event.target;
  if (event.key !== "Enter" || event.isComposing || !form) return;
  event.preventDefault();
  (controlsOf(form)[Number(dataset.at) + 1] ?? form.querySelector("button")).focus();
}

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
 * @param {Layout} [form.layout]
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
  layout,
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
    const blank = controls.findIndex(
      ({ value }, i) => !value.trim() && all[i].unless === undefined,
    );
    if (blank >= 0) {
      // Enter goes on to the next field, as on a phone's keyboard.
      const isGoingOn = controls.slice(0, blank).some((each) => each === document.activeElement);
      controls[blank].focus();
      return refused(isGoingOn ? "" : _("{name} is still empty.", { name: all[blank].name }));
    }
    try {
      answered(
        all.map(({ name, schema, unless }, i) =>
          controls[i].value.trim()
            ? readTypedNumber(controls[i].value, schema ?? coordinateSchema(), name)
            : Number(unless),
        ),
      );
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refused(error.message);
    }
  };
  const bare = all.map(({ name, options, unless }, i) => {
    const text = drafts?.[i] ?? (values ? formatInFull(values[i]) : "");
    const [spoken, mayStay] = [layout ? name : nothing, unless !== undefined];
    return options
      ? html`<select data-at=${i} aria-label=${spoken}><option></option>${options.map(([value, label]) => html`<option value=${value} .selected=${String(value) === text}>${label}</option>`)}</select>`
      : html`<input type="text" autocomplete="off" spellcheck="false" data-at=${i} aria-label=${spoken} .value=${text}
          placeholder=${mayStay ? formatInFull(Number(unless)) : nothing} enterkeyhint=${mayStay ? "next" : nothing} @keydown=${mayStay ? goOn : nothing} />`;
  });
  const labelled = all.map(
    ({ name }, i) => html`<label class="field"><span>${name}</span>${bare[i]}</label>`,
  );
  const controls = layout?.(bare, labelled) ?? labelled;
  /** @type {(event: Event & {currentTarget: HTMLFormElement}) => void} */
  const tell = ({ currentTarget }) => typed?.(controlsOf(currentTarget).map(({ value }) => value));
  return html`<form class="answer numbers" @submit=${submit} @input=${tell}>${keyed(question, controls)}<button class="primary">${label}</button></form>`;
}
