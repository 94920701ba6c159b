/** The projector view's state. features/controls/projector/ has its controls. */

import { signal } from "../../../vendor/signals.js";

export const isPresenting = signal(false);

/** Whether its one panel is the open tab, rather than the step card. */
export const presentsTab = signal(false);

export const byStage = signal(false);

/** What a link keeps back from a class. */
export const withheld = signal(/** @type {Link["withheld"]} */ ({}));

/** Whether the verdict, the suggestions and the run's future are kept from the class. */
export const isSecret = signal(false);

/** How many times their usual size all drawings are. */
export const magnification = signal(1);

/** The next step, while it is shown stage by stage before it is made. */
export const preview = signal(
  /** @type {{moment: import("./moment.js").Moment, stage: number} | null} */ (null),
);
