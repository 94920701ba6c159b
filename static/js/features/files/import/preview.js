/** The preview of a table: its first rows, the choices to make, and all that would be left out. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { config } from "../../../domain/config.js";
import { _, ngettext } from "../../../domain/i18n.js";
import { classNames, columnNames } from "../../../domain/scene/symbols.js";
import { select, selectField } from "../../../ui/fields.js";
import { marker } from "../../../ui/icons.js";
import { questions, shapeSwitches, sourceMenu } from "./file-form.js";
import { NO_CLASSES, takesAll, translated } from "./table-import.js";

/** @import { Imported, Outline, TableImport } from "./table-import.js" */

/** @type {(column: Outline["columns"][number]) => string} */
const titleOf = ({ name, number }) => name || _("Column {n}", { n: number });

/** @type {(tableImport: TableImport, label: number) => unknown} */
function chooseLabel(tableImport, label) {
  const choices = tableImport.choices.value;
  const features = choices.features?.filter((other) => other !== label);
  return tableImport.choose({ ...choices, label, features, ...NO_CLASSES });
}

/** @type {(tableImport: TableImport, outline: Outline) => unknown} */
const labelMenu = (tableImport, { columns, label }) =>
  selectField({
    label: _("Label"),
    value: tableImport.choices.value.label ?? label ?? 0,
    options: /** @type {[number, string][]} */ ([
      ...(label ? [] : [[0, _("Choose…")]]),
      ...columns.map((column) => [column.number, titleOf(column)]),
    ]),
    allowed: (number) => number > 0,
    choose: (number) => chooseLabel(tableImport, number),
  });

/** @type {(tableImport: TableImport, outline: Outline) => unknown} */
function columns(tableImport, outline) {
  const choices = tableImport.choices.value;
  const [label, features] = [
    choices.label ?? outline.label ?? undefined,
    choices.features ?? outline.features,
  ];
  /** @type {(number: number) => string} */
  const roleOf = (number) =>
    number === label ? "label" : features.includes(number) ? "feature" : "unused";
  /** @type {(number: number, role: string) => unknown} */
  const assign = (number, role) => {
    if (role === "label") return chooseLabel(tableImport, number);
    const others = features.filter((other) => other !== number);
    const chosen = role === "feature" ? [...others, number].sort((a, b) => a - b) : others;
    return tableImport.choose({ ...choices, label, features: chosen });
  };
  const headings = outline.columns.map((column) => {
    const [{ number }, title] = [column, titleOf(column)];
    return html`<th scope="col" class=${roleOf(number)}>
      <bdi title=${title}>${title}</bdi>
      ${select({
        label: _("Use of {name}", { name: title }),
        value: roleOf(number),
        options: [
          ["feature", _("Feature")],
          ["label", _("Label")],
          ["unused", _("Not used")],
        ],
        allowed: (role) => number !== label || role === "label",
        choose: (role) => assign(number, role),
      })}
    </th>`;
  });
  const result = tableImport.result.value;
  const classes = result && result.classes.length > 2 ? [...result.y, ...result.y_test] : [];
  /** @type {(row: number, column: number, text: string) => unknown} */
  const cell = (row, column, text) => {
    const y = column === outline.label ? classes[result?.rows.indexOf(row) ?? -1] : undefined;
    return html`<td class=${roleOf(column)}>${y === undefined ? text : html`<span class="legend">${marker(y)}${text}</span>`}</td>`;
  };
  const rows = Object.entries(outline.rows).map(
    ([number, cells]) => html`<tr>
      <th scope="row">${number}</th>
      ${cells.map((text, i) => cell(Number(number), outline.columns[i].number, text))}
    </tr>`,
  );
  const none = html`<button class="link" @click=${() => tableImport.choose({ ...choices, label, features: [] })}>${_("Unselect all features")}</button>`;
  return html`<div class="preview" tabindex="0" role="group" aria-label=${_("The table’s first rows")}>
      <table data-testid="preview"><thead><tr><td></td>${headings}</tr></thead><tbody>${rows}</tbody></table>
    </div>
    ${features.length > 4 ? none : nothing}`;
}

/** @type {(tableImport: TableImport, outline: Outline) => unknown} */
function classMenus(tableImport, outline) {
  const [choices, count] = [tableImport.choices.value, outline.values.length];
  if (count < 2) return nothing;
  if (count === 2 || choices.asks) return pairMenus(tableImport, outline);
  const most = config().settings.class_count.maximum ?? 2;
  const isAll = takesAll(choices) && count <= most;
  const howMany = selectField({
    label: _("Classes"),
    value: isAll,
    options: [
      [true, count > most ? _("All (at most {n})", { n: most }) : _("All {n}", { n: count })],
      [false, _("Two")],
    ],
    allowed: (all) => !all || count <= most,
    choose: (all) =>
      all ? tableImport.choose({ ...choices, ...NO_CLASSES }) : tableImport.chooseTwo(outline),
  });
  return [howMany, isAll ? nothing : pairMenus(tableImport, outline)];
}

/** @type {(tableImport: TableImport, outline: Outline) => unknown} */
function pairMenus(tableImport, { values, label: column }) {
  const choices = tableImport.choices.value;
  const usual = values.length === 2 ? values.map(([value]) => value) : [];
  const current =
    choices.red === undefined && choices.blue === undefined ? usual : [choices.red, choices.blue];
  return [_("Red class"), _("Blue class")].map((label, y) =>
    selectField({
      label,
      value: current[y],
      options: /** @type {[string | undefined, string][]} */ ([
        ...values.map(([value, count]) => [value, `${value} (${count})`]),
        ...(values.length > 2
          ? [[undefined, current[1 - y] === undefined ? _("Choose…") : _("All the rest")]]
          : []),
      ]),
      allowed: (value) => value !== undefined || current[1 - y] !== undefined,
      choose(value) {
        // Choosing the other colour's value swaps the two.
        const pair = [value, value === current[1 - y] ? current[y] : current[1 - y]];
        tableImport.choose({
          ...choices,
          label: column ?? undefined,
          red: pair[y],
          blue: pair[1 - y],
        });
      },
    }),
  );
}

/** @type {(result: Imported) => unknown} */
function summary({ y, y_test, columns, classes }) {
  const [all, table] = [[...y, ...y_test], { names: { columns, classes } }];
  const classCounts = classNames(table).map(
    (name, side) =>
      html`<span class="legend">${marker(side)}<span><bdi>${name}</bdi>: ${all.filter((each) => each === side).length}</span></span>`,
  );
  const points = ngettext("{n} point", "{n} points", all.length);
  const features = ngettext("{n} feature", "{n} features", columns.length);
  const names = columnNames(table).map((name, i) => html`${i ? ", " : ""}<bdi>${name}</bdi>`);
  return html`<div>
    <p class="tallies" data-testid="import-summary"><b>${points}, ${features}</b> ${classCounts}</p>
    <p class="feature-names" data-testid="import-features">${_("Features")}: ${names}</p>
  </div>`;
}

/** @type {(result: Imported) => unknown} */
function findings({ notes, left_out: reasons, left_out_count: count }) {
  // The line for a class that was not chosen stands for all its rows.
  const unlisted = reasons.reduce((rest, { values }) => rest - Number(values.rows ?? 1), count);
  const leftOut = html`<details ?open=${reasons.length <= 8} data-testid="left-out">
    <summary>${ngettext("{n} row is left out", "{n} rows are left out", count)}</summary>
    <ul class="findings">
      ${reasons.map((reason) => html`<li>${translated(reason)}</li>`)}
      ${unlisted ? html`<li>${_("And {n} more.", { n: unlisted })}</li>` : nothing}
    </ul>
  </details>`;
  return html`${notes.length ? html`<ul class="findings">${notes.map((note) => html`<li>${translated(note)}</li>`)}</ul>` : nothing}
    ${count ? leftOut : nothing}`;
}

/**
 * What has to be checked or answered comes first, and the table's rows after it.
 * @type {(tableImport: TableImport, options: (result: Imported) => unknown) => unknown}
 */
export function preview(tableImport, options) {
  const [outline, result, problem] = [
    tableImport.outline.value,
    tableImport.result.value,
    tableImport.problem.value,
  ];
  const alert = problem ? html`<p class="problem" role="alert">${problem.text}</p>` : nothing;
  if (!outline) return alert;
  const hasColumns = outline.columns.length > 0;
  return html`${alert} ${questions(tableImport)} ${result ? summary(result) : nothing}
    <div class="import-menus">
      ${sourceMenu(tableImport, outline)}
      ${hasColumns ? [labelMenu(tableImport, outline), classMenus(tableImport, outline)] : nothing}
    </div>
    ${result ? [options(result), findings(result)] : nothing} ${hasColumns ? columns(tableImport, outline) : nothing}
    <div class="import-options">${shapeSwitches(tableImport, outline)}</div>`;
}
