/** What the user has chosen on screen. None of it is part of the scene. */

import { signal } from "../../../vendor/signals.js";
import { RED } from "../../domain/scene/scene.js";
import { lift } from "./view.js";

/**
 * @typedef {"add" | "spray" | "erase" | "flip" | "classify"} Tool
 * @typedef {import("../../domain/scene/display.js").Tab} Tab
 */

/** The class that new points get. */
export const colour = signal(RED);
/** How many colours are on offer: the scene's classes, and any that have no point yet. */
export const colourCount = signal(2);
export const tool = signal(/** @type {Tool} */ ("add"));

/** The index of the point under the pointer, in whichever view. Every view highlights it. */
export const hovered = signal(/** @type {number | null} */ (null));

/** The point that was tapped. It is highlighted while the pointer is on no other. */
export const selected = signal(/** @type {number | null} */ (null));

/** Whether a finger has tapped the line or the weights' dot. Only then does a swipe move them. */
export const isLineSelected = signal(false);

/** Whether the last swipe began on the line, and panned because the line was not selected. */
export const isLineMissed = signal(false);

/** The place in the plane that the pointer is over. */
export const pointerPlace = signal(/** @type {number[] | null} */ (null));

export const tab = signal(/** @type {Tab} */ ("progress"));

/** Whether the lines of a network's first layer are laid over the plot. Null leaves it to the model. */
export const showsUnitLines = signal(/** @type {boolean | null} */ (null));

/** The first-layer unit under the pointer. */
export const hoveredUnit = signal(/** @type {number | null} */ (null));

/** The class that is pointed at, in whichever view. The plot shows its own line and weight arrow. */
export const hoveredClass = signal(/** @type {number | null} */ (null));

export const editingPoints = signal(false);

/** @type {(y: number) => void} */
export function chooseColour(y) {
  lift.value = null;
  colour.value = y;
  if (tool.value !== "spray") tool.value = "add";
}

/** @type {(next: Tool) => void} */
export function toggleTool(next) {
  lift.value = null;
  tool.value = tool.value === next ? "add" : next;
}

/**
 * A listener that highlights a point in every view, or none.
 * @type {(index: number | null) => () => void}
 */
export const highlight = (index) => () => {
  hovered.value = index;
};
