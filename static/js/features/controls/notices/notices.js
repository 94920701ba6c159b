/** Messages about what has just happened, in a place where they cover nothing. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { effect, signal } from "../../../../vendor/signals.js";
import { _ } from "../../../domain/i18n.js";
import { notice } from "../../../state/notices.js";
import { isPresenting } from "../../../state/run/projector.js";
import { isCompact } from "../../../state/screen/layout.js";
import { delays } from "../../../ui/delays.js";
import { icon } from "../../../ui/icons.js";
import { element, mount } from "../../../ui/mount.js";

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

const notices = () => html`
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

/** A notice that came or went during a press would resize the plot under the finger. */
const isPressed = signal(false);

export function connectNotices() {
  const box = element("notices");
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(
      type,
      ({ target }) => {
        isPressed.value = type === "pointerdown" && target instanceof HTMLCanvasElement;
      },
      true,
    );
  }
  const place = () => {
    const isInStage =
      (isCompact.value || isPresenting.value) &&
      element("stage").offsetHeight &&
      !element("dialog").hasAttribute("open");
    const parent = isInStage ? element("large-view") : document.body;
    if (box.parentElement !== parent) parent.append(box);
  };
  element("dialog").addEventListener("close", place);
  /** @type {unknown} */
  let shown;
  mount("notices", () => {
    if (isPressed.value && isCompact.value) return shown;
    place();
    shown = notices();
    return shown;
  });
}
