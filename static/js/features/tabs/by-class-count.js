/** What a tab shows when there are three classes or more. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { computed } from "../../../vendor/signals.js";
import { _ } from "../../domain/i18n.js";
import { hasManyClasses } from "../../domain/scene/classes.js";
import { scene } from "../../state/run/player.js";
import { hasControl, isEmbedded } from "../../state/screen/controls.js";
import { deferred } from "../../state/screen/deferred.js";

/** @typedef {() => unknown} View */

const isMany = computed(() => hasManyClasses(scene.value.settings));

/** @type {(two: View, many: View) => View} */
export const byClassCount = (two, many) => () => (isMany.value ? many() : two());

/**
 * A view that needs two classes. With more it says why, and offers to pick two.
 * @param {View} view
 * @param {{feature: string, why: string, remains?: View}} need `remains` is what it can still show.
 */
export const twoClassesOnly = (view, { feature, why, remains }) =>
  byClassCount(
    view,
    () => html`${remains?.()}
      <div class="heading"><p class="muted">${why}</p>${
        hasControl("tools") && !isEmbedded
          ? html`<button class="pick-two" @click=${() => deferred.value?.pickTwo(feature)}>${_("Pick two classes")}</button>`
          : nothing
      }</div>`,
  );
