/** Light or dark: the system's choice, unless the user has switched. */

import { computed, effect, signal } from "../../vendor/signals.js";
import { COLOURS } from "../domain/scene/classes.js";
import { preference } from "../state/storage.js";

const query = matchMedia("(prefers-color-scheme: dark)");
const system = signal(query.matches ? "dark" : "light");
query.addEventListener("change", () => {
  system.value = query.matches ? "dark" : "light";
});

const chosen = preference("theme", ["system", "light", "dark"]);

export const theme = computed(() => (chosen.value === "system" ? system.value : chosen.value));

export function switchTheme() {
  const next = theme.value === "dark" ? "light" : "dark";
  chosen.value = next === system.value ? "system" : next;
}

const TOKENS = /** @type {const} */ ([
  ...COLOURS,
  ...COLOURS.map((name) => /** @type {const} */ (`${name}-area`)),
  "ink",
  "muted",
  "surface",
  "grid",
  "axis",
  "pinned",
  "second",
  "third",
]);

/** @typedef {Record<(typeof TOKENS)[number], string>} Palette */

/** The style sheet's colours, for drawing on a canvas. */
export const palette = signal(/** @type {Palette} */ ({}));

effect(() => {
  document.documentElement.dataset.theme = theme.value;
  const probe = document.body.appendChild(document.createElement("span"));
  const resolved = TOKENS.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  palette.value = Object.fromEntries(resolved);
});
