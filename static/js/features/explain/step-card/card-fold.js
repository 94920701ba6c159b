/** In a low window, the step card folds to leave its room to the open tab. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { computed, effect, signal } from "../../../../vendor/signals.js";
import { _ } from "../../../domain/i18n.js";
import { scene } from "../../../state/run/player.js";
import { isPresenting } from "../../../state/run/projector.js";
import { showsDiagram } from "../../../state/screen/diagram.js";
import { isCompact, isShort, subject } from "../../../state/screen/layout.js";
import { setter } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { element, mount } from "../../../ui/mount.js";
import { openTab } from "../../tabs/open-tab.js";

/** Nothing here depends on the moment, so the card never folds while a run plays. */
const canFold = computed(
  () =>
    isShort.value &&
    !isCompact.value &&
    !isPresenting.value &&
    (openTab.value !== "progress" || scene.value.pinned !== null || subject.value === "tab"),
);

const isOpen = signal(false);

const button = () =>
  html`<button class="quiet" aria-expanded=${isOpen.value} aria-controls="step-card" @click=${() => setter(isOpen)(!isOpen.value)}>
    ${isOpen.value ? _("Hide the calculation") : _("Show the calculation")}${icon(isOpen.value ? "up" : "down")}
  </button>`;

export function connectCardFold() {
  effect(() => {
    openTab.value;
    isOpen.value = subject.value === "card" || showsDiagram.value;
  });
  effect(() => {
    element("step-card").hidden = canFold.value && !isOpen.value;
  });
  mount("card-fold", () => (canFold.value ? button() : nothing));
}
