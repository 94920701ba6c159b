/** One step of backpropagation as rows of text, with every digit. */

import { UserError } from "../../../domain/errors.js";
import { _ } from "../../../domain/i18n.js";
import { shownStep, stepNumbers } from "../../../models/mlp/backpropagation.js";
import { unitEntries, weightEntries } from "../../../models/mlp/step-lists.js";

const MOST_ROWS = 50_000;

/**
 * Each point's units and its loss, and then the weights, which begin at the row `breakAt`.
 * @type {(scene: Scene, moment: import("../../../state/run/moment.js").Moment) => {rows: string[][], isWhole: boolean, breakAt?: number}}
 */
export function networkRows(scene, moment) {
  const step = shownStep(scene, moment);
  if (!step?.update)
    throw new UserError(_("Press Step until the weights change, and then export."));
  const { before, update, numbers } = step;
  const headings = [
    _("Updates"),
    _("Point"),
    _("Name"),
    _("Sum"),
    _("Output"),
    "δ",
    _("Target"),
    _("Loss"),
    _("Before"),
    _("Change"),
    _("After"),
  ];
  /** @type {(point: unknown, name: string, firstColumn: number, values: unknown[]) => string[]} */
  function row(point, name, firstColumn, values) {
    const cells = [moment.step, point, name, ...Array(firstColumn), ...values];
    return headings.map((_heading, i) => String(cells[i] ?? ""));
  }
  const weights = weightEntries(before.settings, numbers).map(({ name, values }) =>
    row("", name, 5, values),
  );
  const perPoint = unitEntries(before.settings, numbers).length + 1;
  const causes = update.causes.slice(0, Math.floor(MOST_ROWS / perPoint));
  const units = causes.flatMap((cause) => {
    const own = stepNumbers(before, scene.points[cause]);
    return [
      ...unitEntries(before.settings, own).map(({ name, values }) =>
        row(cause + 1, name, 0, values),
      ),
      row(cause + 1, _("Loss"), 4, [own.loss]),
    ];
  });
  return {
    rows: [headings, ...units, ...weights],
    breakAt: 1 + units.length,
    isWhole: causes.length === update.causes.length,
  };
}
