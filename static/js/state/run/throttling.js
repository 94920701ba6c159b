/** While updates go by too fast to read, the plot has every frame, and other views about seven a second. */

import { effect, signal } from "../../../vendor/signals.js";

const BEAT_MS = 150;

export const isThrottled = signal(false);
const beat = signal(0);

effect(() => {
  if (!isThrottled.value) return;
  const timer = setInterval(() => beat.value++, BEAT_MS);
  return () => clearInterval(timer);
});

/** An effect that runs at most once a beat while views are throttled. @type {(run: () => void) => () => void} */
export function throttledEffect(run) {
  let ranAt = -1;
  return effect(() => {
    if (isThrottled.peek() && ranAt === beat.peek()) return void [isThrottled.value, beat.value];
    ranAt = isThrottled.peek() ? beat.peek() : -1;
    run();
  });
}
