/** Puts views on the page. A view is a function that reads signals and returns markup. */

import { render } from "../../vendor/lit-html.js";
import { throttledEffect } from "../state/run/throttling.js";

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Draws `view` into an element of the template, now and whenever what it read changes.
 * @type {(id: string, view: () => unknown) => void}
 */
export function mount(id, view) {
  throttledEffect(() => {
    render(view(), element(id));
  });
}
