/** The tools above the plot. */

import { html, live } from "../../vendor/lit-html.js";
import { _ } from "../i18n.js";
import { scene } from "../run/player.js";
import { BLUE, RED } from "../scene/scene.js";
import { button, commands, tooltip } from "./commands.js";
import { marker } from "./icons.js";
import { isLifted } from "./plot/lift.js";
import { colour, tool } from "./selection.js";

const HINTS = {
  add: _("Click to add, drag to move."),
  spray: _("Drag to paint many points."),
  erase: _("Click or sweep to remove."),
  flip: _("Click to change a colour."),
};

function hint() {
  if (isLifted.value) return _("Drag to turn the view.");
  const picks = tool.value === "add" && scene.value.settings.order === "manual";
  return picks ? _("Click a point to learn from it.") : HINTS[tool.value];
}

/** @type {(y: number, command: import("./commands.js").Command) => unknown} */
const classTool = (
  y,
  command,
) => html`<label class="choice ${y ? "for-blue" : "for-red"}" title=${tooltip(command)}>
  <input type="radio" name="colour" .checked=${live(colour.value === y)} @click=${command.run} />
  ${marker(y)}${command.label}
</label>`;

export const toolbar = () => html`
  <div
    class="row ${tool.value === "erase" || tool.value === "flip" ? "resting" : ""}"
    role="radiogroup"
    aria-label=${_("Colour of new points")}
  >
    ${classTool(RED, commands.red)} ${classTool(BLUE, commands.blue)}
  </div>
  ${button(commands.spray, { pressed: tool.value === "spray" })}
  ${button(commands.erase, { pressed: tool.value === "erase" })}
  ${button(commands.flip, { pressed: tool.value === "flip" })}
  <p class="hint">${hint()}</p>
  <div class="row history">
    ${button(commands.undo, { picture: "undo" })} ${button(commands.redo, { picture: "redo" })}
    ${button(commands.fit)}
  </div>`;
