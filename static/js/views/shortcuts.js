/** Runs commands from the keyboard, and lists their keys. */
import { html } from "../../vendor/lit-html.js";
import { _ } from "../i18n.js";
import { commands } from "./commands.js";
import { openDialog } from "./dialog.js";

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→" };
const MOVING_KEYS = ["←", "→", "Home", "End"];

/** @type {import("./commands.js").Command} */
export const listShortcuts = {
  label: _("Keyboard shortcuts"),
  keys: ["?"],
  run: () =>
    openDialog(
      listShortcuts.label,
      () => html`<dl class="shortcuts">
        ${all.map(({ label, keys }) => html`<div><dt>${label}</dt><dd><kbd>${keys[0]}</kbd></dd></div>`)}
      </dl>`,
    ),
};

/** @type {import("./commands.js").Command[]} */
const all = [...Object.values(commands), listShortcuts];

/** @type {(event: KeyboardEvent) => string} */
function nameOf({ key = "", ctrlKey, metaKey, shiftKey }) {
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
}

/**
 * Whether the control that has the focus makes its own use of this key.
 * @type {(target: Element, key: string) => boolean}
 */
function belongsTo(target, key) {
  if (target.closest("dialog") || target.matches("input[type=text], select")) return true;
  if (key === "Space") return target.matches("button, summary, [type=checkbox], [type=radio]");
  return MOVING_KEYS.includes(key) && target.matches("[type=range], [type=radio], [role=tab]");
}

export function connectShortcuts() {
  document.addEventListener("keydown", (event) => {
    const key = nameOf(event);
    const command = all.find(({ keys }) => keys.includes(key));
    if (!command || event.altKey || belongsTo(/** @type {Element} */ (event.target), key)) return;
    event.preventDefault();
    if (!event.repeat || command.repeats) command.run();
  });
  // A control pressed with a pointer gives up the focus, or it would take Space and the arrows.
  document.addEventListener("pointerup", () =>
    setTimeout(() => {
      const focused = document.activeElement;
      const pressed = focused?.matches(
        ":is(button, summary, [type=radio], [type=checkbox]):not(:focus-visible, dialog *)",
      );
      if (pressed) /** @type {HTMLElement} */ (focused).blur();
    }),
  );
}
