/** What must be known to read the plot aright. */

import { _, sentences } from "../../../domain/i18n.js";
import { hasManyClasses } from "../../../domain/scene/classes.js";
import { presenter } from "../../../models/presenters.js";
import { scene } from "../../../state/run/player.js";
import { isLifted } from "./lift.js";
import { isProjected, showsDistance, showsSlice } from "./projection.js";
import { camera } from "./viewport.js";

function aboutTheView() {
  const { source, settings } = scene.value;
  if (isLifted.value) return _("Each axis has its own scale.");
  if (source?.target)
    return _("The green line is the target. The learned one disagrees on the green area.");
  if (showsSlice.value)
    return _(
      "A slice, with the other columns estimated from these two. The shade right behind a point is its real prediction.",
    );
  if (showsDistance.value && hasManyClasses(settings))
    return _("This view mixes all the columns to set the classes apart. It cannot show borders.");
  if (showsDistance.value)
    return _("Each point’s place across is worked out from all the columns.");
  return camera.value.box.stretched && !isProjected.value
    ? _("The axes have unequal scales, so angles and distances are not true.")
    : "";
}

const MARGINS = _(
  "Thin lines: the margins, at a score of ±1. Points on green are right, but inside them.",
);

export const caveat = () =>
  sentences([
    presenter.value.hasMargins && scene.value.points.length ? MARGINS : "",
    aboutTheView(),
  ]);
