/** The projector view: the plot and one panel, large, with a bar of controls and a clicker's keys. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { batch, effect, signal } from "../../../../vendor/signals.js";
import { _ } from "../../../domain/i18n.js";
import { halt, playing, scenePoints, stepSize } from "../../../state/run/player.js";
import {
  byStage,
  isPresenting,
  isRevealed,
  magnification,
  presentsTab,
} from "../../../state/run/projector.js";
import { isEnlarged } from "../../../state/screen/layout.js";
import { editingPoints, tab } from "../../../state/screen/selection.js";
import { closeDialog, openDialog } from "../../../ui/dialog.js";
import { checkbox, select, setter } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { element, mount } from "../../../ui/mount.js";
import { addressForOthers, onlyHere, qrCode } from "../../sharing/handing-out.js";
import { openTab, tabNames } from "../../tabs/open-tab.js";
import { TITLES } from "../../tabs/tabs.js";
import { commands } from "../commands/commands.js";
import { STEP_SIZES } from "../playback/playback.js";
import { back, forward } from "./staging.js";

/** In pixels: the smallest text on a drawing, and the least that any text is made. */
const [DRAWN_TEXT, LEAST_TEXT] = [11, 14];

export function present() {
  batch(() => {
    [presentsTab.value, isPresenting.value] = [isEnlarged.value, true];
  });
  document.documentElement.requestFullscreen?.().catch(() => {});
}

const leave = () => setter(isPresenting)(false);
const toggleReveal = () => setter(isRevealed)(!isRevealed.value);

let showsCode = false;

/** It opens this moment in a student's own playground. */
async function toggleCode() {
  if (showsCode) return closeDialog();
  halt();
  const address = (await addressForOthers()).replace(/&(present|stages)=true/g, "");
  const code = await qrCode(address);
  showsCode = true;
  openDialog(
    _("Open this moment on your phone"),
    () => [code, onlyHere()],
    "large-code",
  ).addEventListener("abort", () => {
    showsCode = false;
  });
}

/** A clicker's other keys blank the screen, or start a slide show with F5. @type {Record<string, () => unknown>} */
const KEYS = {
  pagedown: forward,
  arrowright: forward,
  arrowdown: forward,
  pageup: back,
  arrowleft: back,
  arrowup: back,
  v: toggleReveal,
  q: toggleCode,
  escape: leave,
  ...Object.fromEntries(["b", ".", "w", ",", "f5"].map((key) => [key, () => {}])),
};

/** Before any control that has the focus. @param {KeyboardEvent} event */
function press(event) {
  const [key, target] = [event.key?.toLowerCase(), /** @type {Element} */ (event.target)];
  if (!isPresenting.value || !KEYS[key] || event.ctrlKey || event.metaKey || event.altKey) return;
  const isOpen = element("dialog").hasAttribute("open");
  const isClicker = key.startsWith("page");
  if (
    (isOpen && (!showsCode || key === "escape")) ||
    (!isClicker && target.matches("select, [type=text], [type=radio]"))
  )
    return;
  event.preventDefault();
  event.stopPropagation();
  if (isOpen && isClicker) closeDialog();
  else if (!event.repeat || isClicker || key.startsWith("arrow")) KEYS[key]();
}

function bar() {
  if (!isPresenting.value) return nothing;
  const panels = select({
    label: _("Panel"),
    value: presentsTab.value ? openTab.value : null,
    options: [
      [null, _("Step card")],
      ...tabNames.value.map((name) => /** @type {[typeof name, string]} */ ([name, TITLES[name]])),
    ],
    choose: (name) =>
      batch(() => {
        [presentsTab.value, tab.value] = [name !== null, name ?? "progress"];
      }),
  });
  return html`<div class="row">
      <button class="square" aria-label=${_("Reset")} title=${_("Reset")} @click=${commands.reset.run}>${icon("reset")}</button>
      <button @click=${back}>${_("Back")}</button>
      <button class="primary" @click=${commands.run.run}>${icon(playing.value ? "pause" : "play")}${playing.value ? _("Pause") : _("Run")}</button>
      <button @click=${forward}>${_("Step")}</button>
    </div>
    ${select({ label: _("Step size"), value: stepSize.value, options: STEP_SIZES, choose: setter(stepSize) })}
    ${presentsTab.value ? nothing : checkbox(_("Stage by stage"), byStage.value, setter(byStage))}
    <div class="row others">
      ${panels}
      <button title=${_("Show the verdict and the rest of the run (V)")} @click=${toggleReveal}>${isRevealed.value ? _("Hide") : _("Reveal")}</button>
      <button title="Q" @click=${toggleCode}>${_("QR code")}</button>
      <button class="quiet" title="Esc" @click=${leave}>${_("Leave")}</button>
    </div>`;
}

export function connectProjector() {
  const windowSize = signal([innerWidth, innerHeight]);
  addEventListener("resize", () => setter(windowSize)([innerWidth, innerHeight]));
  addEventListener("keydown", press, true);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
  mount("projector-bar", bar);
  effect(() => {
    const [width, height] = windowSize.value;
    const text = Math.max(LEAST_TEXT, Math.min(height / 35, width / 50));
    document.body.style.setProperty("--text", `${text}px`);
    document.body.classList.toggle("presenting", isPresenting.value);
    document.body.classList.toggle("presents-tab", presentsTab.value);
    magnification.value = isPresenting.value ? text / DRAWN_TEXT : 1;
  });
  effect(() => {
    // Other points are another question for the class.
    scenePoints.value;
    isRevealed.value = false;
    if (isPresenting.value) [isEnlarged.value, editingPoints.value] = [false, false];
    else if (document.fullscreenElement) document.exitFullscreen();
  });
}
