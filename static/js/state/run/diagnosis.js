/** What the service has found wrong with the run, from the moment that it applies. */

import { computed } from "../../../vendor/signals.js";
import { config } from "../../domain/config.js";
import { moment, revisions, timeline } from "./player.js";

export const diagnosis = computed(() => {
  revisions.value;
  const [{ status, visits }, { diagnosis: found, epochLength }] = [moment.value, timeline.value];
  // A limit is no fault until the run has reached it.
  const isDue =
    visits >= config().reviewedEpoch * epochLength &&
    !["epochs", "updates"].includes(found?.cause ?? "");
  return status !== "running" || isDue ? found : null;
});
