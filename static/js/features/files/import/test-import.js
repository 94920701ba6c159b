/** Reading a table as the test points of the scene, in the way that its training table was read. */

import { computed, signal } from "../../../../vendor/signals.js";
import { asTestPoints, hasNamedClasses, vocabularyOf } from "../../../domain/editing/test-table.js";
import { UserError } from "../../../domain/errors.js";
import { scene } from "../../../state/run/player.js";

/** @import { Choices, Imported, TableImport } from "./table-import.js" */

/** The tables of this visit, by the names that they gave a scene. @type {WeakMap<Names, {table: Imported, choices: Choices}>} */
const imported = new WeakMap();

/** Without its rows. @type {(names: Names | null, table: Imported, choices: Choices) => void} */
export function rememberTraining(names, table, choices) {
  const outline = { ...table.table, lines: [], unpacked: null };
  if (names)
    imported.set(names, { table: { ...table, x: [], x_test: [], table: outline }, choices });
}

const training = () => scene.value.names && imported.get(scene.value.names);

/** A preset has test points of its own. */
export const takesTestTable = () =>
  !scene.value.source && scene.value.points.some(({ test }) => !test);

export class TestImport {
  isOn = signal(false);

  /** The table's rows as test points, or else why they cannot be. Null while it is not read as that. */
  match = computed(() => {
    const table = this.isOn.value && this.tableImport.result.value;
    if (!table) return null;
    try {
      return { ...asTestPoints(scene.value, table, training()?.table ?? null), problem: "" };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { points: [], notes: [], problem: error.message };
    }
  });

  /** @param {TableImport} tableImport */
  constructor(tableImport) {
    this.tableImport = tableImport;
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    const { tableImport } = this;
    this.isOn.value = isOn;
    tableImport.isTest = isOn && hasNamedClasses(scene.value);
    tableImport.vocabulary = isOn ? vocabularyOf(scene.value) : [];
    tableImport.choose({ ...tableImport.choices.value, ...(isOn && this.#trainingChoices()) });
  }

  /** The columns' uses and the chosen classes, if the two tables have the same headings. @returns {Choices} */
  #trainingChoices() {
    const [first, own] = [training(), this.tableImport.outline.value];
    if (!first || !own) return {};
    const { columns, label, features } = first.table.table;
    const [theirs, ours] = [columns, own.columns].map((each) => each.map(({ name }) => name));
    if (JSON.stringify(theirs) !== JSON.stringify(ours)) return {};
    const { red, blue, text, decimal } = first.choices;
    const isPresent = [red ?? [], blue ?? []]
      .flat()
      .every((chosen) => own.label !== label || own.values.some(([value]) => value === chosen));
    return {
      label: String(label),
      ...(first.table.sentences?.length ? { text } : { use: features.map(String), only: true }),
      ...(isPresent && { red, blue }),
      ...(decimal && { decimal }),
    };
  }
}
