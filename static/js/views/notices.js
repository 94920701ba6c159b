/** Messages that float over the page. */
import { html, nothing } from "../../vendor/lit-html.js";
import { effect } from "../../vendor/signals.js";
import { _ } from "../i18n.js";
import { notice, notify } from "../notices.js";
import { putOff, reachable } from "../run/api.js";
import { icon } from "./icons.js";

const SHOWN_MS = 6000;

function dismiss() {
  notice.value = null;
}

effect(() => {
  if (!notice.value || notice.value.lasting) return;
  const timer = setTimeout(dismiss, SHOWN_MS);
  return () => clearTimeout(timer);
});

export const reportUnloaded = () =>
  notify(_("This part of the page could not be loaded from the server. Reload, and try again."));

export const notices = () => html`
  ${
    reachable.value
      ? nothing
      : html`<p class="notice">${_("Cannot reach the server. Your work is kept, and training goes on as soon as it is back.")}</p>`
  }
  ${putOff.value ? html`<p class="notice">${_("The server is busy. Training goes on in a moment.")}</p>` : nothing}
  ${
    notice.value
      ? html`<p class="notice">
          <span>${notice.value.text}</span>
          <button class="square quiet" aria-label=${_("Dismiss")} @click=${dismiss}>${icon("close")}</button>
        </p>`
      : nothing
  }`;
