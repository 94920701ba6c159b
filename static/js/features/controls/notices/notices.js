/** Messages that float over the page. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { effect } from "../../../../vendor/signals.js";
import { _ } from "../../../domain/i18n.js";
import { notice } from "../../../state/notices.js";
import { delays } from "../../../ui/delays.js";
import { icon } from "../../../ui/icons.js";

const SHOWN_MS = 6000;

function dismiss() {
  notice.value = null;
}

function act() {
  const { action } = notice.value ?? {};
  dismiss();
  action?.run();
}

effect(() => {
  if (!notice.value || notice.value.lasting) return;
  const timer = setTimeout(dismiss, notice.value.action ? 2 * SHOWN_MS : SHOWN_MS);
  return () => clearTimeout(timer);
});

export const notices = () => html`
  ${delays()}
  ${
    notice.value
      ? html`<p class="notice">
          <span>${notice.value.text}</span>
          ${notice.value.action ? html`<button class="action" @click=${act}>${notice.value.action.label}</button>` : nothing}
          <button class="square quiet" aria-label=${_("Dismiss")} @click=${dismiss}>${icon("close")}</button>
        </p>`
      : nothing
  }`;
