/** Points with other than two columns cannot be placed, but their axes can be chosen. */

import { html } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { hasManyClasses } from "../../../domain/scene/classes.js";
import { columnNames } from "../../../domain/scene/symbols.js";
import { fit } from "../../../state/editing/actions.js";
import { scene } from "../../../state/run/player.js";
import { isCompact } from "../../../state/screen/layout.js";
import { axes } from "../../../state/screen/view.js";
import { select } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { menu } from "../../../ui/menu.js";
import { chosenAxes, usualAxisNames, usualColumns } from "../../plot/plane/columns.js";
import { isLifted } from "../../plot/plane/lift.js";

export function axisMenus() {
  const names = columnNames(scene.value);
  // One column of many classes has no other view.
  if (isLifted.value || (names.length === 1 && hasManyClasses(scene.value.settings))) return "";
  const menus = [_("Across"), _("Up")].slice(0, names.length).map((label, axis) =>
    select({
      label,
      value: chosenAxes.value[axis],
      options: [usualAxisNames.value[axis], ...names].map((name, i) => [
        i - 1,
        `${"→↑"[axis]} ${name}`,
      ]),
      allowed: (column) =>
        !axis ||
        (column < 0
          ? chosenAxes.value[0] < 0 && !usualColumns.value
          : column !== chosenAxes.value[0]),
      choose(column) {
        axes.value = chosenAxes.value.with(axis, column).map((each) => each + 1);
        fit();
      },
    }),
  );
  if (isCompact.value)
    return menu({ id: "axes-menu", name: _("Axes"), face: [_("Axes"), icon("down")] }, menus);
  return html`<div class="row axes">${menus}</div>`;
}
