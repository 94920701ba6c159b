/** Runs commands from the keyboard. */

import { config } from "../../../domain/config.js";
import { _ } from "../../../domain/i18n.js";
import { isPresenting } from "../../../state/run/projector.js";
import { hasControl, isEmbedded } from "../../../state/screen/controls.js";
import { deferred, onceLoaded } from "../../../state/screen/deferred.js";
import { preference } from "../../../state/storage.js";
import { commands } from "./commands.js";

/** @import { Command } from "./commands.js" */

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→" };
const MOVING_KEYS = ["←", "→", "Home", "End"];

/** Speech input can press single characters by accident, so they can be switched off. */
export const characterKeys = preference("character-keys", ["on", "off"]);

/** @type {Command} */
export const listShortcuts = {
  label: _("Keyboard shortcuts"),
  keys: ["?"],
  run: onceLoaded("showShortcuts"),
};

/** @type {(command: Command) => boolean} */
function isOffered(command) {
  if (command === commands.share || command === commands.export) return !isEmbedded;
  return command.needs === "page"
    ? config().page === "playground" && !isPresenting.value
    : !command.needs || hasControl(command.needs);
}

/** @returns {Command[]} */
export const all = () =>
  [...Object.values(commands), ...(deferred.value?.classCommands() ?? []), listShortcuts].filter(
    isOffered,
  );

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
  if (target.closest("dialog") || target.matches("select")) return true;
  if (target instanceof HTMLInputElement && target.type === "text") {
    // Undo takes back unfinished typing, and otherwise the last change to the scene.
    return !key.startsWith("Ctrl+") || target.value !== target.defaultValue;
  }
  if (key === "Space") return target.matches("button, summary, [type=checkbox], [type=radio]");
  return MOVING_KEYS.includes(key) && target.matches("[type=range], [type=radio], [role=tab]");
}

export function connectShortcuts() {
  document.addEventListener("keydown", (event) => {
    const key = nameOf(event);
    const command = all().find(({ keys }) => keys.includes(key));
    if (event.key?.trim().length === 1 && !key.startsWith("Ctrl+") && characterKeys.value === "off")
      return;
    if (!command || event.altKey || belongsTo(/** @type {Element} */ (event.target), key)) return;
    event.preventDefault();
    if (!event.repeat || command.repeats) command.run();
  });
  // A control used with a pointer gives up the focus, or it would take Space and the arrows.
  let byPointer = false;
  /** @type {(controls: string) => () => void} */
  const release = (controls) => () =>
    setTimeout(() => {
      const focused = document.activeElement;
      if (
        byPointer &&
        focused instanceof HTMLElement &&
        focused.matches(`:is(${controls}):not(dialog *)`)
      )
        focused.blur();
    });
  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, () => {
      byPointer = type === "pointerdown";
    });
  }
  document.addEventListener("click", release("button, summary, input:not([type=text])"));
  document.addEventListener("change", release("select"));
}
