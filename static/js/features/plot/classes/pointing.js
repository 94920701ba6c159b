/** Pointing at a class: any element with `data-points-at` does it, by mouse, by finger or by focus. */

import { computed, effect } from "../../../../vendor/signals.js";
import { hasManyClasses } from "../../../domain/scene/classes.js";
import { replacements } from "../../../state/editing/history.js";
import { setup } from "../../../state/run/player.js";
import { hoveredClass } from "../../../state/screen/selection.js";
import { element } from "../../../ui/mount.js";

/** A colour may be on offer before the scene has that class. */
export const pointedClass = computed(() => {
  const y = hoveredClass.value;
  return y !== null && hasManyClasses(setup.value) && y < setup.value.class_count ? y : null;
});

/** @type {(event: Event) => number | null} */
function classUnder({ target }) {
  const holder = target instanceof Element && target.closest("[data-points-at]");
  return holder ? Number(holder.getAttribute("data-points-at")) : null;
}

/** @param {number | null} y */
function pointAt(y) {
  hoveredClass.value = y;
}

export function connectPointing() {
  for (const type of /** @type {const} */ (["pointerover", "pointerout", "pointerup"])) {
    addEventListener(type, (event) => {
      const y = classUnder(event);
      if (y === null || (event.pointerType === "touch") !== (type === "pointerup")) return;
      // A finger lets go of a class by tapping it again, or by touching the plot.
      const letsGo = type === "pointerout" || (type === "pointerup" && y === hoveredClass.value);
      pointAt(letsGo ? null : y);
    });
  }
  element("plot").addEventListener("pointerdown", () => pointAt(null));
  /** @type {EventTarget | null} */
  let focused = null;
  addEventListener("focusin", (event) => {
    const y = classUnder(event);
    if (y === null || !(/** @type {Element} */ (event.target).matches(":focus-visible"))) return;
    focused = event.target;
    pointAt(y);
  });
  addEventListener("focusout", ({ target }) => {
    if (target === focused) pointAt(null);
    focused = null;
  });
  effect(() => {
    replacements.value;
    pointAt(null);
  });
}
