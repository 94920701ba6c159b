/** Form controls. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { formatInFull } from "../domain/numbers/format.js";
import { readTypedNumber } from "../domain/numbers/parse.js";
import { notice, report } from "../state/notices.js";

/** @typedef {Event & {target: HTMLInputElement}} InputChange */

/** A handler that puts its value into a signal. @type {<T>(target: {value: T}) => (value: T) => void} */
export const setter = (target) => (value) => {
  target.value = value;
};

/**
 * The style that fills a slider's track up to its thumb.
 * @type {(value: number, min: number, max: number) => string}
 */
export const filled = (value, min, max) =>
  `--filled: ${max > min ? (value - min) / (max - min) : 0}`;

/** @type {(label: string, control: unknown) => unknown} */
const labelled = (label, control) =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

/**
 * A field for a number. Text that is refused stays while it is being corrected.
 * @param {object} field
 * @param {string} field.label
 * @param {number | null} field.value
 * @param {string} [field.placeholder] Stands for a value of null.
 * @param {Schema} field.schema
 * @param {(value: number) => unknown} field.set
 * @param {() => unknown} [field.clear] What emptying the field does, where that is allowed.
 * @param {boolean} [field.needsEnter] Whether leaving the field calls the change off.
 */
export function numberInput({ label, value, placeholder, schema, set, clear, needsEnter = false }) {
  const text = value === null ? "" : formatInFull(value);
  /** @type {(event: {target: HTMLInputElement}) => void} */
  const accept = ({ target }) => {
    try {
      const typed =
        clear && !target.value.trim() ? null : readTypedNumber(target.value, schema, label);
      if (target.ariaInvalid) notice.value = null;
      if (typed === null) clear?.();
      else if (typed !== value) set(typed);
      tidy({ target });
    } catch (error) {
      target.ariaInvalid = "true";
      report(error);
    }
  };
  /** @type {(event: {target: HTMLInputElement}) => void} */
  const tidy = ({ target }) => {
    target.value = target.defaultValue;
    target.ariaInvalid = null;
  };
  /** @type {(event: KeyboardEvent & {target: HTMLInputElement}) => void} */
  const press = (event) => {
    if (event.key === "Escape") tidy(event);
    if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) {
      event.preventDefault();
      accept(event);
    }
  };
  // A phone's number pad has no minus sign.
  const { minimum, exclusiveMinimum } = schema.anyOf?.[0] ?? schema;
  const signed = (minimum ?? exclusiveMinimum ?? -1) < 0;
  return html`<input
    type="text"
    inputmode=${signed ? "text" : "decimal"}
    autocomplete="off"
    spellcheck="false"
    aria-label=${label}
    placeholder=${placeholder ?? nothing}
    value=${text}
    .value=${text}
    @keydown=${press}
    @change=${needsEnter ? nothing : accept}
    @blur=${tidy}
  />`;
}

/** @type {(field: Parameters<typeof numberInput>[0]) => unknown} */
export const numberField = (field) => labelled(field.label, numberInput(field));

/**
 * @template T
 * @typedef {object} Choice
 * @property {string} label
 * @property {T} value
 * @property {[T, string][]} options
 * @property {(value: T) => void} choose
 * @property {(value: T) => boolean} [allowed]
 */

/** @type {<T>(choice: Choice<T>) => unknown} */
export const select = ({ label, value, options, choose, allowed }) => html`<select
  aria-label=${label}
  @change=${(/** @type {Event & {target: HTMLSelectElement}} */ { target }) =>
    choose(options[target.selectedIndex][0])}
>
  ${options.map(
    ([option, text]) =>
      html`<option value=${option} .selected=${live(option === value)} ?disabled=${allowed?.(option) === false}>${text}</option>`,
  )}
</select>`;

/** @type {<T>(choice: Choice<T>) => unknown} */
export const selectField = (choice) => labelled(choice.label, select(choice));

/** A row of radio buttons. @type {<T>(choice: Choice<T>, style?: string) => unknown} */
export const radios = (
  { label, value, options, choose },
  style = "",
) => html`<div class="row radios ${style}" role="radiogroup" aria-label=${label} title=${style ? label : nothing}>
  ${options.map(
    ([option, text]) => html`<label class="choice">
      <input type="radio" name=${label} .checked=${live(option === value)} @change=${() => choose(option)} />${text}
    </label>`,
  )}
</div>`;

/**
 * Small radio buttons that choose between views.
 * @type {<T>(label: string, chosen: {value: T}, options: [T, string][], value?: T) => unknown}
 */
export const chips = (label, chosen, options, value = chosen.value) =>
  radios({ label, value, options, choose: setter(chosen) }, "chips");

/** @type {(label: string, checked: boolean, set: (checked: boolean) => void) => unknown} */
export const checkbox = (label, checked, set) => html`<label class="check">
  <input type="checkbox" .checked=${live(checked)} @change=${(/** @type {InputChange} */ { target }) => set(target.checked)} />${label}
</label>`;

/** @type {(event: Event) => void} */
function revealIfOpened({ currentTarget }) {
  const details = /** @type {Element} */ (currentTarget).closest("details");
  requestAnimationFrame(() => details?.open && details.scrollIntoView({ block: "nearest" }));
}

/** Opens the fold that holds something, without scrolling. @type {(selector: string) => void} */
export const unfold = (selector) =>
  document.querySelector(selector)?.closest("details")?.setAttribute("open", "");

/**
 * Rarer controls, folded away. A dot says that something inside is not at its default.
 * @type {(title: string, content: unknown, changed?: boolean) => unknown}
 */
export const fold = (title, content, changed = false) => html`<details>
  <summary @click=${revealIfOpened}>${title}${changed ? html`<span class="changed"></span>` : nothing}</summary>
  <div class="stack">${content}</div>
</details>`;
