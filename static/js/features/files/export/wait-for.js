/** Waiting for a run, in work that can be called off. */

import { effect } from "../../../../vendor/signals.js";
import { UserError } from "../../../domain/errors.js";
import { _ } from "../../../domain/i18n.js";

/**
 * Resolves once `isReady`, which reads signals, is true. Fails if the server refuses the run.
 * @type {(isReady: () => boolean, run: import("../../../state/run/timeline.js").Timeline, signal: AbortSignal) => Promise<void>}
 */
export async function waitFor(isReady, run, signal) {
  signal.throwIfAborted();
  const refusals = run.refusals.value;
  let stop = () => {};
  await new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    stop = effect(() => {
      if (run.refusals.value > refusals)
        reject(new UserError(_("The rest of this run could not be worked out.")));
      else if (isReady()) resolve(null);
    });
  }).finally(() => stop());
}
