/** Pointer, touch and keyboard input on any canvas. */

import { magnification } from "../state/run/projector.js";

/** @type {Record<string, number[]>} */
export const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** @type {(event: MouseEvent) => number[]} */
export function pixelOf({ clientX, clientY, currentTarget }) {
  const { left, top } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  return [clientX - left, clientY - top].map((length) => length / magnification.value);
}

/**
 * Keeps a drag from scrolling the page, or counting as a fling that swallows the next tap.
 * @type {(canvas: HTMLCanvasElement, isDragging?: () => boolean) => void}
 */
export const claimTouches = (canvas, isDragging = () => true) =>
  canvas.addEventListener("touchmove", (event) => isDragging() && event.preventDefault(), {
    passive: false,
  });

/**
 * Lets the arrows work on a canvas that has the keyboard's focus.
 * @type {(canvas: HTMLCanvasElement, pressed: (direction: number[]) => void) => void}
 */
export function onArrows(canvas, pressed) {
  canvas.tabIndex = 0;
  canvas.role = "application";
  canvas.addEventListener("pointerup", () => canvas.blur());
  canvas.addEventListener("keydown", (event) => {
    if (!DIRECTIONS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    pressed(DIRECTIONS[event.key]);
  });
}
