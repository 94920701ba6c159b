/** Counts the words of a typed sentence. The service finds them, as it did the scene's own. */

import { signal } from "../../../../vendor/signals.js";
import { call } from "../../../engine/engine.js";
import { report } from "../../../state/notices.js";

export const LONGEST_SENTENCE = 500;
const TYPING_PAUSE_MS = 150;

/** The latest sentence that the service has split. */
export const split = signal({ sentence: "", words: /** @type {string[]} */ ([]) });

let asking = new AbortController();

/** @param {string} sentence */
export function splitSoon(sentence) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  setTimeout(async () => {
    if (signal.aborted) return;
    try {
      const { words } = sentence.trim()
        ? await call("words", { text: sentence }, signal)
        : { words: [] };
      if (!signal.aborted) split.value = { sentence, words };
    } catch (error) {
      if (!signal.aborted) report(error);
    }
  }, TYPING_PAUSE_MS);
}
