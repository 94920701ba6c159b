/** The message that the page is showing about something that just happened. */
import { signal } from "../vendor/signals.js";

/** Something that the user typed or opened cannot be used. The message is written for them. */
export class UserError extends Error {}

export const notice = signal(/** @type {{text: string, lasting: boolean} | null} */ (null));

/**
 * A lasting notice stays until it is dismissed.
 * @type {(text: string, options?: {lasting?: boolean}) => void}
 */
export function notify(text, { lasting = false } = {}) {
  notice.value = { text, lasting };
}

/**
 * Shows a `UserError`. Any other error is a bug, and is thrown on.
 * @type {(error: unknown, options?: {lasting?: boolean}) => void}
 */
export function report(error, options) {
  if (!(error instanceof UserError)) throw error;
  notify(error.message, options);
}
